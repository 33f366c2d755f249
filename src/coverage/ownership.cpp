#include "coverage/ownership.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "sources/language.hpp"

namespace covscope::coverage {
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

/// Whether two components build the same code. Examples are one project per target framework, a static and a shared
/// library, and a CMake target and its `.vcxproj`.
bool are_twins(const Component& a, const Component& b) {
    const auto compiled = [](const Component& one) { return those_that(one.sources, std::not_fn(sources::is_header)); };
    return a.name == b.name || (!a.managed && !compiled(a).empty() && compiled(a) == compiled(b));
}

/// Adds up one file's report records on behalf of one component.
class Share {
public:
    /// Adds one record. Classes are counted separately for each report and module, and the largest count is kept.
    /// Summing the counts would count a class twice if the file is in two report formats or two builds.
    void add(const Mention& mention) {
        const bool goes_on =
            last_.record != nullptr && last_.report == mention.report && last_.record->module == mention.record->module;
        classes_in_last_ = (goes_on ? classes_in_last_ : 0) + mention.record->classes;
        classes_ = std::max(classes_, classes_in_last_);
        lines_.merge(mention.record->lines);
        last_ = mention;
    }

    bool is_empty() const { return lines_.empty(); }

    void add_to(Measure& measure, bool with_lines) const {
        measure.files += is_empty() ? 0 : 1;
        measure.classes += classes_;
        measure.lines += with_lines ? lines_.count() : 0;
        measure.lines_hit += with_lines ? lines_.count_hit() : 0;
    }

private:
    Mention last_;
    std::size_t classes_in_last_ = 0;
    std::size_t classes_ = 0;
    Lines lines_;
};

}  // namespace

ByFile<Owners> owners_in(const Snapshot& snapshot) {
    ByFile<Owners> by_file(snapshot.index.tree());
    for (const Component& component : snapshot.discovery.components) {
        const auto own = [&](const std::string& path) {
            if (Owners* owners = by_file.find(path)) {
                owners->push_back(&component);
            }
        };
        std::ranges::for_each(component.sources, own);
        std::ranges::for_each(component.assets, own);
        if (!component.compiles(component.manifest)) {
            own(component.manifest);
        }
    }
    return by_file;
}

Ownership::Ownership(const Scope& scope, const Evidence& evidence) : scope_(scope), owners_(owners_in(scope)) {
    for (const Component& component : components()) {
        measures_[&component] = {};
        if (component.required && scope.job.covers(component)) {
            in_job_.insert(&component);
        }
    }
    for (const std::string& path : owners_.paths()) {
        if (evidence.holds(path)) {
            credit(path, evidence.files[path]);
        }
    }
    for (auto& [component, measure] : measures_) {
        measure = component->required && !has_own_class_.contains(component) ? Measure{} : measure;
    }
}

const Measure& Ownership::measure_of(const Component& component) const {
    return measures_.at(&component);
}

void Ownership::credit(const std::string& path, const Mentions& mentions) {
    // A manifest such as setup.py can be in a report, but that does not show that its component is measured.
    const Owners owners = those_that(owners_of(path), [&](const Component* owner) { return owner->manifest != path; });
    std::vector<Share> shares(owners.size());
    for (const Mention& mention : mentions) {
        for (const Component* holder : holders_among(owners, mention.record->module)) {
            if (holder->required && !has_own_class_.contains(holder) && !scope_.policy.foreign_origin(*holder, path)) {
                has_own_class_.insert(holder);
            }
            shares[static_cast<std::size_t>(std::ranges::find(owners, holder) - owners.begin())].add(mention);
        }
    }
    const bool counts = !scope_.is_ignored(path);
    bool is_in_total = false;
    for (std::size_t i = 0; i < owners.size(); ++i) {
        shares[i].add_to(measures_[owners[i]], counts);
        if (counts && !is_in_total && is_due(*owners[i]) && !shares[i].is_empty()) {
            shares[i].add_to(total_, true);
            is_in_total = true;
        }
    }
}

Owners Ownership::holders_among(const Owners& owners, const std::string& module) {
    if (owners.size() < 2) {
        return owners;
    }
    Owners named = those_that(owners, [&](const Component* owner) { return is_assembly_of(*owner, module); });
    if (!named.empty()) {
        return named;
    }
    const Owners required = those_that(owners, [](const Component* owner) { return owner->required; });
    if (std::ranges::all_of(required, [&](const Component* owner) { return are_twins(*owner, *required.front()); })) {
        return owners;
    }
    return those_that(owners, [&](const Component* owner) { return !owner->required || !has_file_of_its_own(*owner); });
}

bool Ownership::has_file_of_its_own(const Component& component) {
    const auto is_own_code = [&](const std::string& path) {
        const auto is_rival = [&](const Component* owner) { return owner->required && !are_twins(*owner, component); };
        return std::ranges::none_of(owners_of(path), is_rival) && component.condition_on(path) == nullptr &&
               scope_.policy.needs_measuring(component, path);
    };
    return cached(has_own_file_, &component, [&] { return std::ranges::any_of(component.sources, is_own_code); });
}

Strings names_of(const Owners& owners) {
    Strings names = mapped(owners, &Component::name);
    sort_unique(names);
    return names;
}

}  // namespace covscope::coverage
