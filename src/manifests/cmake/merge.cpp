#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "manifests/cmake/units.hpp"

namespace covscope::manifests::cmake {
namespace {

Target merged(const std::vector<const Target*>& variants) {
    Target all{.name = variants.front()->name, .manifest = variants.front()->manifest, .kind = variants.front()->kind};
    for (const Target* variant : variants) {
        for (const auto list : {&Target::sources, &Target::include_folders, &Target::links, &Target::libraries}) {
            append(all.*list, variant->*list);
            sort_unique(all.*list);
        }
        for (const std::string& binary : variant->binaries) {
            if (std::ranges::find(all.binaries, binary) == all.binaries.end()) {
                all.binaries.push_back(binary);
            }
        }
        for (const auto flag : {&Target::installed, &Target::compiles, &Target::instrumented}) {
            all.*flag = all.*flag || variant->*flag;
        }
        all.registration = std::max(all.registration, variant->registration);
    }
    return all;
}

Component component_for(const Target& target, const std::vector<const Target*>& variants) {
    Component component{.name = target.name, .manifest = target.manifest, .system = BuildSystem::cmake};
    component.sources = target.sources;
    component.binaries = target.binaries;
    std::set<std::string_view> instrumented;
    for (const Target* variant : variants) {
        if (variant->instrumented) {
            instrumented.insert(variant->sources.begin(), variant->sources.end());
        }
    }
    for (const std::string& path : target.sources) {
        if (target.instrumented && !instrumented.contains(path)) {
            component.conditional[path] = {"compiled only in a configuration without coverage flags"};
        }
    }
    if (target.compiles && !target.instrumented) {
        component.unmeasurable = Cause{
            fmt::format("{} is compiled without coverage flags", target.name),
            fmt::format("compile and link it with --coverage, as in target_compile_options({0} PRIVATE --coverage) and "
                        "target_link_options({0} PUBLIC --coverage)",
                        target.name)};
    }
    return component;
}

}  // namespace

Units merge_targets(const std::vector<Target>& targets) {
    std::map<std::pair<std::string, std::string>, std::vector<const Target*>> variants_by_key;
    for (const Target& target : targets) {
        if (!target.manifest.empty()) {
            variants_by_key[{target.manifest, target.name}].push_back(&target);
        }
    }
    Units units;
    std::multimap<std::string, std::string> library_keys;
    for (const auto& [key, variants] : variants_by_key) {
        Unit& unit = units.emplace_back(Unit{.target = merged(variants)});
        unit.component = component_for(unit.target, variants);
        if (unit.target.kind != Kind::executable) {
            library_keys.emplace(unit.target.name, unit.component.key());
        }
    }
    for (Unit& unit : units) {
        for (const std::string& name : unit.target.links) {
            for (auto [entry, last] = library_keys.equal_range(name); entry != last; ++entry) {
                unit.component.facts.uses.push_back({entry->second});
            }
        }
    }
    return units;
}

void share_objects(Units& units) {
    std::map<std::string, const Unit*> object_libraries;
    for (const Unit& unit : units) {
        if (unit.target.kind == Kind::objects && unit.ships) {
            object_libraries[unit.component.key()] = &unit;
        }
    }
    for (Unit& unit : units) {
        for (const Dependency& use : unit.component.facts.uses) {
            const auto used = object_libraries.find(use.name);
            if (used != object_libraries.end() && unit.ships && unit.target.kind != Kind::objects) {
                const Component& objects = used->second->component;
                append(unit.component.sources, objects.sources);
                unit.component.conditional.insert(objects.conditional.begin(), objects.conditional.end());
            }
        }
    }
}

}  // namespace covscope::manifests::cmake
