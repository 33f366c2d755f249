#include <map>
#include <unordered_map>
#include <unordered_set>

#include <fmt/core.h>

#include "base/by_folder.hpp"
#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/cmake/listfiles.hpp"
#include "sources/conditions.hpp"

namespace covscope::manifests::cmake {
namespace {

/// The translation units that no target compiles. `take` removes the files that it returns, so that each gets one
/// owner.
class Uncompiled {
public:
    Uncompiled(const Tree& tree, const Units& units) : tree_(tree) {
        std::unordered_set<std::string_view> compiled;
        for (const Unit& unit : units) {
            compiled.insert(unit.target.sources.begin(), unit.target.sources.end());
        }
        for (const std::string& path : tree.files()) {
            if (is_translation_unit(path) && !compiled.contains(path) && tree.is_tracked(path)) {
                paths_.insert(path);
                by_name_[file_name(path)].push_back(path);
            }
        }
    }

    Strings take(const std::string& pattern) {
        const Glob glob(pattern, {.sets = false});
        const auto nearby = has_wildcard(file_name(pattern), {.sets = false}) ? tree_.under(glob.fixed_folder())
                                                                              : value_at(by_name_, file_name(pattern));
        return those_that(nearby, [&](const auto& path) {
            return paths_.contains(path) && glob.matches(path) && paths_.erase(path) > 0;
        });
    }

private:
    const Tree& tree_;
    std::unordered_set<std::string_view> paths_;
    std::unordered_map<std::string_view, Strings> by_name_;
};

/// Maps each folder to its main owner. That is the shipped component with the most sources in or below the folder.
ByFolder<Component*> main_owners(Units& units) {
    ByFolder<Component*> owners;
    std::unordered_map<std::string, int> most;
    for (Unit& unit : units) {
        std::map<std::string, int> counts;
        for (std::string_view folder :
             followed_by(mapped(unit.component.facts.candidates, &Candidate::path), unit.component.sources)) {
            while (unit.ships && !folder.empty()) {
                folder = parent_of(folder);
                ++counts[std::string(folder)];
            }
        }
        for (const auto& [folder, count] : counts) {
            if (count > most[folder]) {
                most[folder] = count;
                owners[folder] = &unit.component;
            }
        }
    }
    return owners;
}

/// Returns the `if` conditions that must be true for CMake to define the target. If CMake never entered the target's
/// folder, the result includes the conditions around the `add_subdirectory` calls that lead there. Returns nothing if
/// no such calls lead there.
std::optional<Strings> conditions_for(const TargetDefinition& target, const Model& model, const Listfiles& listfiles) {
    Strings conditions = target.conditions;
    std::string manifest = target.where.path;
    for (std::size_t steps = 0; !model.manifests.contains(manifest); ++steps) {
        const auto added = listfiles.subfolders.find(std::string(parent_of(manifest)));
        if (added == listfiles.subfolders.end() || steps > listfiles.subfolders.size()) {
            return std::nullopt;
        }
        conditions = followed_by(added->second.conditions, conditions);
        manifest = added->second.where.path;
    }
    return conditions;
}

/// Makes the component, still without sources, for a target that has an install rule but is turned off in every build
/// folder.
Component turned_off(const std::string& name, const TargetDefinition& target, const std::string& condition) {
    const std::string why = condition.empty() ? "" : ", as it depends on if(" + condition + ")";
    return {.name = name,
            .manifest = target.where.path,
            .system = BuildSystem::cmake,
            .facts = {.folder = std::string(parent_of(target.where.path)),
                      .publishing = Publishing::published,
                      .shape = target.is_program ? Shape::program : Shape::library},
            .binaries = {target.is_program ? name : "lib" + name + ".so"},
            .unmeasurable = Cause{fmt::format("{} is installed by {}, but is off in every build folder{}", name,
                                              target.where.text(), why),
                                  "turn it on in the coverage build, as with -DOPTION=ON, or waive it"}};
}

/// Makes a unit for each installed target that is turned off, and takes its sources out of `uncompiled`.
Units take_turned_off(const Model& model, const Listfiles& listfiles, Uncompiled& uncompiled) {
    std::map<std::string, Unit> units;
    for (const NamedSource& source : listfiles.sources) {
        const auto target = listfiles.targets.find(source.target);
        const bool is_off = target != listfiles.targets.end() && listfiles.installed_targets.contains(source.target) &&
                            !has(model.targets, source.target, &Target::name);
        const auto conditions = is_off ? conditions_for(target->second, model, listfiles) : std::nullopt;
        if (!conditions) {
            continue;
        }
        const std::string all =
            conditions->size() > 1 ? "(" + join(*conditions, ") AND (") + ")" : join(*conditions, "");
        const Platforms platforms = sources::platforms_where(all, sources::ConditionSyntax::cmake).possibly;
        for (const std::string& path : uncompiled.take(source.pattern)) {
            Component& component =
                units.try_emplace(source.target, Unit{.component = turned_off(source.target, target->second, all)})
                    .first->second.component;
            component.sources.push_back(path);
            component.facts.own_sources.push_back(path);
            component.conditional[path] = {"built only if " + all, platforms, platforms};
        }
    }
    return mapped(units, [](const auto& entry) { return entry.second; });
}

}  // namespace

void assign_left_out(const Tree& tree, const Model& model, const Listfiles& listfiles, Units& units) {
    Uncompiled uncompiled(tree, units);
    Units turned_off = take_turned_off(model, listfiles, uncompiled);
    const auto owners = main_owners(units);
    std::map<std::string, Component*> by_name;
    for (Unit& unit : units) {
        by_name[unit.target.name] = &unit.component;
    }
    for (const NamedSource& source : listfiles.sources) {
        Component* named = value_at(by_name, source.target);
        const bool configured = named != nullptr;
        const std::string target = configured || source.target.empty() ? "" : " for the target " + source.target;
        for (const std::string& path : uncompiled.take(source.pattern)) {
            if (const auto nearest = nearest_above(owners, path); configured || nearest != owners.end()) {
                const std::string reason =
                    fmt::format("named in {}{}, but left out of this configuration", source.where.text(), target);
                (configured ? named : nearest->second)
                    ->facts.candidates.push_back({.path = path, .condition = {.reason = reason, .possibly = 0}});
            }
        }
    }
    append(units, std::move(turned_off));
}

}  // namespace covscope::manifests::cmake
