#include "gates/scope/ledger.hpp"

#include <algorithm>
#include <map>

#include "covscope/base/lists.hpp"

namespace covscope::gates {
namespace {

/// Whether a report's package or module is this .NET component's assembly.
bool is_assembly_of(const Component& component, std::string_view module) {
    if (!component.managed) {
        return false;
    }
    const std::string key = assembly_key(module);
    return key == assembly_key(component.name) ||
           (!component.binaries.empty() && key == assembly_key(component.binaries.front()));
}

}  // namespace

Ledger::Ledger(const Scope& scope) : scope_(scope) {
    for (const Component& component : components()) {
        measures_[&component] = {};
        for (const Strings* files : {&component.sources, &component.assets}) {
            for (const std::string& path : *files) {
                owners_[path].push_back(&component);
            }
        }
        if (!compiles(component, component.manifest)) {
            owners_[component.manifest].push_back(&component);
        }
    }
    for (const auto& [path, file] : scope.evidence.files) {
        credit(path, file);
    }
}

const Owners& Ledger::owners_of(std::string_view path) const {
    static const Owners none;
    const auto found = owners_.find(path);
    return found == owners_.end() ? none : found->second;
}

const Measure& Ledger::measure_of(const Component& component) const {
    return measures_.at(&component);
}

void Ledger::credit(const std::string& path, const FileEvidence& file) {
    std::map<const Component*, ModuleLines> shares;
    for (const auto& [module, seen] : file.by_module) {
        for (const Component* holder : holders_of(path, module)) {
            ModuleLines& share = shares[holder];
            share.classes = std::max(share.classes, seen.classes);
            share.lines.merge(seen.lines);
        }
    }
    for (const auto& [holder, share] : shares) {
        Measure& measure = measures_[holder];
        measure.classes += share.classes;
        measure.files += 1;
        measure.lines += share.lines.count();
        measure.lines_hit += share.lines.count_hit();
    }
}

Owners Ledger::holders_of(const std::string& path, const std::string& module) {
    // A manifest such as setup.py can be in a report, and proves nothing.
    Owners owners = those_that(owners_of(path), [&](const Component& owner) { return owner.manifest != path; });
    Owners named = those_that(owners, [&](const Component& owner) { return is_assembly_of(owner, module); });
    if (!named.empty()) {
        return named;
    }
    const Owners required = those_that(owners, [](const Component& owner) { return owner.required; });
    if (names_of(required).size() < 2) {
        return owners;
    }
    return those_that(owners, [&](const Component& owner) { return !owner.required || !has_file_of_its_own(owner); });
}

/// Variants of one name, such as a project for each framework, count as one component.
bool Ledger::has_file_of_its_own(const Component& component) {
    const auto is_own_code = [&](const std::string& path) {
        const auto is_rival = [&](const Component* owner) { return owner->required && owner->name != component.name; };
        return std::ranges::none_of(owners_of(path), is_rival) && !component.conditional.contains(path) &&
               scope_.index.source_facts(path).may_need_measuring();
    };
    const auto [known, added] = has_own_file_.try_emplace(&component);
    if (added) {
        known->second = std::ranges::any_of(component.sources, is_own_code);
    }
    return known->second;
}

bool compiles(const Component& component, std::string_view path) {
    return std::binary_search(component.sources.begin(), component.sources.end(), path);
}

Strings names_of(const Owners& owners) {
    Strings names;
    for (const Component* owner : owners) {
        names.push_back(owner->name);
    }
    sort_unique(names);
    return names;
}

}  // namespace covscope::gates
