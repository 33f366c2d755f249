#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "base/paths.hpp"
#include "manifests/by_folder.hpp"
#include "manifests/cmake/units.hpp"
#include "manifests/conventions.hpp"
#include "manifests/readers.hpp"
#include "sources/places.hpp"

namespace covscope::manifests::cmake {
namespace {

/// The translation units that no target compiles, each of which can be taken once.
class Uncompiled {
public:
    Uncompiled(const Tree& tree, const Units& units) {
        std::unordered_set<std::string_view> compiled;
        for (const Unit& unit : units) {
            compiled.insert(unit.target.sources.begin(), unit.target.sources.end());
        }
        for (const std::string& path : tree.files()) {
            if (is_translation_unit(path) && !compiled.contains(path) && tree.is_tracked(path)) {
                paths_.insert(path);
                by_name_.emplace(file_name(path), path);
            }
        }
    }

    Strings take(const std::string& pattern) {
        const Glob glob(pattern, {.sets = false});
        Strings taken;
        if (has_wildcard(file_name(pattern), {.sets = false})) {
            const std::string& folder = glob.fixed_folder();
            for (auto path = paths_.lower_bound(folder); path != paths_.end() && path->starts_with(folder); ++path) {
                taken.emplace_back(*path);
            }
        } else {
            for (auto [entry, last] = by_name_.equal_range(file_name(pattern)); entry != last; ++entry) {
                taken.emplace_back(entry->second);
            }
        }
        std::erase_if(taken, [&](const std::string& path) { return !glob.matches(path) || paths_.erase(path) == 0; });
        return taken;
    }

private:
    std::set<std::string_view> paths_;
    std::unordered_multimap<std::string_view, std::string_view> by_name_;
};

/// For each folder, the shipped unit that has the most sources in or below it.
ByFolder<Component*> main_owners(Units& units) {
    ByFolder<Component*> owners;
    std::unordered_map<std::string, int> most;
    for (Unit& unit : units) {
        std::map<std::string, int> counts;
        for (std::string_view folder : unit.component.sources) {
            while (unit.ships() && !folder.empty()) {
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

/// Why a source would not ship even if its target were on.
std::optional<std::string> reason_not_to_ship(const std::string& path, const Mention& mention, const NameWords& words) {
    if (const auto place = sources::place_of_file(path); place && place->kind != sources::Place::Kind::script) {
        return place->reason;
    }
    if (const auto exemption = words.exemption_for(mention.target)) {
        return fmt::format("a source of the {} target {}", name_of(exemption->role), mention.target);
    }
    return std::nullopt;
}

}  // namespace

void assign_left_out(const Tree& tree, const Outline& outline, Units& units) {
    Uncompiled uncompiled(tree, units);
    const auto owners = main_owners(units);
    std::map<std::string, Component*> by_name;
    Strings names;
    for (Unit& unit : units) {
        by_name[unit.target.name] = &unit.component;
        names.push_back(unit.target.name);
    }
    const NameWords words(names);
    for (const Mention& mention : outline.mentions) {
        const auto named = by_name.find(mention.target);
        const bool configured = named != by_name.end();
        for (const std::string& path : uncompiled.take(mention.pattern)) {
            const auto nearest = nearest_above(owners, path);
            if (!configured && nearest == owners.end()) {
                continue;
            }
            Component* owner = configured ? named->second : nearest->second;
            if (const auto reason = configured ? std::nullopt : reason_not_to_ship(path, mention, words)) {
                owner->unshipped[path] = *reason;
                continue;
            }
            const std::string target = configured || mention.target.empty() ? "" : " for the target " + mention.target;
            owner->sources.push_back(path);
            owner->conditional[path] = {.reason = fmt::format("named in {}{}, but left out of this configuration",
                                                              mention.where.text(), target),
                                        .elsewhere = true};
        }
    }
}

}  // namespace covscope::manifests::cmake
