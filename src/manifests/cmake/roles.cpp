#include <algorithm>
#include <map>
#include <optional>
#include <unordered_map>

#include "base/paths.hpp"
#include "manifests/cmake/units.hpp"
#include "manifests/conventions.hpp"
#include "sources/places.hpp"

namespace covscope::manifests::cmake {
namespace {

/// `/usr/lib/libgtest_main.a`, `-lgtest_main` and `gtest_main` all give the last.
std::string library_name(std::string_view word) {
    std::string_view name = file_name(word);
    name.remove_prefix(name.starts_with("-l") ? 2 : name.starts_with("lib") ? 3 : 0);
    return lower(name.substr(0, name.find('.')));
}

std::optional<std::string> linked_test_framework(const Target& target) {
    for (const Strings* words : {&target.links, &target.libraries}) {
        for (const std::string& word : *words) {
            std::string name = library_name(word);
            if (one_of(name, {"gtest", "gtest_main", "gmock", "gmock_main", "catch2", "catch2main", "catch2withmain",
                              "doctest_with_main", "boost_unit_test_framework", "cmocka", "cunit", "criterion",
                              "cpputest", "cppunit", "qt5test", "qt6test"})) {
                return name;
            }
        }
    }
    return std::nullopt;
}

std::optional<Exemption> exemption_of_source(const std::string& path) {
    if (auto exemption = exemption_by_folder(parent_of(path))) {
        return exemption;
    }
    const auto place = sources::place_of_file(path);
    if (place && place->kind == sources::Place::Kind::test) {
        return Exemption{Role::test, "its sources are tests by their names", true};
    }
    if (place && place->kind == sources::Place::Kind::vendored) {
        return Exemption{Role::none, place->reason, true};
    }
    return std::nullopt;
}

/// What the cascade needs to know of the other targets.
struct Surroundings {
    NameWords words;
    /// The target of this name is the product, whatever words the name has.
    std::string project_name;
    std::unordered_map<std::string_view, int> targets_by_source;
    bool any_installed = false;
};

/// A test may compile the library's sources again, so the target's own sources decide where it has any.
std::optional<Exemption> exemption_by_sources(const Target& target, const Surroundings& around) {
    Strings own;
    std::ranges::copy_if(target.sources, std::back_inserter(own), [&](const std::string& path) {
        return !is_header(path) && around.targets_by_source.at(path) == 1;
    });
    std::optional<Exemption> exemption;
    for (const std::string& path : own.empty() ? target.sources : own) {
        if (!(exemption = exemption_of_source(path))) {
            break;
        }
    }
    return exemption;
}

std::optional<Exemption> exemption_by_location(const Target& target, const Surroundings& around) {
    auto by_manifest = exemption_by_folder(parent_of(target.manifest));
    // A product may keep its CMake files in `build/cmake`.
    return by_manifest && by_manifest->role != Role::tool ? by_manifest : exemption_by_sources(target, around);
}

/// Projects also run their product under CTest. Where nothing is installed, that is harder to rule out.
std::optional<Exemption> exemption_by_registration(const Target& target, const Surroundings& around) {
    const auto is_main = [](const std::string& path) { return stem_of(path) == "main"; };
    if (target.registration == Registration::none || std::ranges::any_of(target.sources, is_main)) {
        return std::nullopt;
    }
    const auto in_src = [](const std::string& path) { return is_under(path, "src"); };
    const bool may_be_the_product =
        target.registration == Registration::with_arguments || std::ranges::all_of(target.sources, in_src);
    if (may_be_the_product && !around.any_installed) {
        return std::nullopt;
    }
    return Exemption{Role::test, "CTest runs it", may_be_the_product || !around.any_installed};
}

std::optional<Exemption> exemption_for_target(const Target& target, const Surroundings& around) {
    auto by_location = exemption_by_location(target, around);
    if (by_location && by_location->role == Role::none && !(by_location->weak && target.installed)) {
        return by_location;
    }
    if (target.installed) {
        return std::nullopt;
    }
    const auto by_name =
        iequals(target.name, around.project_name) ? std::nullopt : around.words.exemption_for(target.name);
    if (by_location && !by_location->weak) {
        return by_location;
    }
    if (const auto framework = linked_test_framework(target)) {
        return Exemption{Role::test, "links " + *framework, target.kind != Kind::executable};
    }
    auto by_convention = by_name && (!by_location || by_location->role == Role::tool) ? by_name : by_location;
    if (!by_convention) {
        return exemption_by_registration(target, around);
    }
    const bool confirmed = by_convention->role == Role::test && target.registration != Registration::none;
    return confirmed ? Exemption{Role::test, "CTest runs it"} : by_convention;
}

/// Tested tools, and all that a shipped target links.
void ship_what_is_used(Units& units) {
    std::map<std::string, Component*> by_key;
    std::vector<const Component*> users;
    for (Unit& unit : units) {
        by_key[unit.component.key()] = &unit.component;
        if (unit.component.role == Role::tool && unit.target.registration != Registration::none) {
            make_shipped(unit.component, unit.component.reason + ", but CTest runs it");
        }
        if (unit.ships() || unit.component.role == Role::test) {
            users.push_back(&unit.component);
        }
    }
    for (std::size_t i = 0; i < users.size(); ++i) {
        const Component& user = *users[i];
        for (const std::string& key : user.references) {
            Component& used = *by_key.at(key);
            if (used.role == Role::tool ||
                (user.role == Role::shipped && used.role != Role::shipped && used.role != Role::none)) {
                make_shipped(used, user.name + " links it");
                users.push_back(&used);
            }
        }
    }
}

}  // namespace

void assign_roles(Units& units, const std::string& project_name) {
    Strings names;
    std::ranges::transform(units, std::back_inserter(names), [](const Unit& unit) { return unit.target.name; });
    Surroundings around{.words = NameWords(names), .project_name = project_name};
    for (const Unit& unit : units) {
        around.any_installed = around.any_installed || unit.target.installed;
        for (const std::string& path : unit.target.sources) {
            ++around.targets_by_source[path];
        }
    }
    for (Unit& unit : units) {
        if (const auto exemption = exemption_for_target(unit.target, around)) {
            exempt(unit.component, *exemption);
        } else {
            unit.component.reason =
                unit.target.installed ? "is installed" : "is not a test, sample, benchmark or build tool";
        }
    }
    ship_what_is_used(units);
}

}  // namespace covscope::manifests::cmake
