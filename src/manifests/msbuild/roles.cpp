#include "manifests/msbuild/roles.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/conventions.hpp"
#include "model/references.hpp"
#include "sources/places.hpp"

namespace covscope::manifests::msbuild {
namespace {

/// Only a project that is run as a test references one of these.
bool is_test_host(const std::string& id) {
    return one_of(id, {"microsoft.net.test.sdk", "mstest", "mstest.testadapter", "nunit3testadapter",
                       "nunittestadapter", "nunitlite", "tunit", "xunit.runner.visualstudio", "xunit.v3",
                       "xunit.v3.mtp-v1", "xunit.v3.mtp-v2", "xunit.v3.mtp-off", "xunit.v3.aot",
                       "yolodev.expecto.testsdk", "fixie.testadapter", "machine.specifications.runner.visualstudio"});
}

/// Tests reference these, but so do the libraries that extend them.
bool is_test_framework(const std::string& id) {
    return one_of(
        id, {"xunit", "xunit.core", "xunit.v3.core", "nunit", "nunit.framework", "mstest.testframework", "expecto",
             "machine.specifications", "mbunit.framework", "microsoft.visualstudio.testplatform.testframework",
             "microsoft.visualstudio.qualitytools.unittestframework"});
}

std::optional<std::string> dependency_that(const Strings& dependencies, bool (*is_wanted)(const std::string&)) {
    const auto found = std::ranges::find_if(dependencies, [&](const std::string& id) { return is_wanted(lower(id)); });
    return found == dependencies.end() ? std::nullopt : std::optional(*found);
}

/// What might make it a test, but cannot be evaluated.
std::optional<std::string> doubt_of_role(const Project& project) {
    if (project.test_flag && !is_known(project.test_flag->value)) {
        return "IsTestProject at " + project.test_flag->where.text();
    }
    const auto runner = dependency_that(
        project.doubtful_dependencies, [](const std::string& id) { return is_test_host(id) || is_test_framework(id); });
    return runner ? std::optional("the condition on its reference to " + *runner) : std::nullopt;
}

bool extends_a_test_framework(const Project& project) {
    const std::string name = lower(project.component.name);
    return project.is_library && project.packable &&
           (project.packed_at || contains(name, "xunit") || contains(name, "nunit") || contains(name, "mstest") ||
            contains(name, "expecto"));
}

/// `looks_like_a_test` is what its folder or name says.
std::optional<Exemption> exemption_as_test(const Project& project, bool looks_like_a_test) {
    if (project.test_flag) {
        const Truth truth = truth_of(project.test_flag->value);
        if (truth == Truth::yes) {
            return Exemption{Role::test, "IsTestProject is true at " + project.test_flag->where.text()};
        }
        if (truth == Truth::no) {
            return std::nullopt;
        }
    }
    if (iequals(project.main_sdk, "MSTest.Sdk")) {
        return Exemption{Role::test, "uses MSTest.Sdk"};
    }
    if (const auto host = dependency_that(project.dependencies, is_test_host)) {
        return Exemption{Role::test, "references " + *host};
    }
    const auto framework = dependency_that(project.dependencies, is_test_framework);
    if (framework && (looks_like_a_test || !extends_a_test_framework(project))) {
        return Exemption{Role::test, "references " + *framework};
    }
    return std::nullopt;
}

bool has_nothing_to_compile(const Project& project) {
    const Component& component = project.component;
    const auto is_resource = [](const std::string& path) { return extension_of(path) == ".resx"; };
    return component.sources.empty() && std::ranges::all_of(component.assets, is_resource) &&
           component.incomplete.empty();
}

/// `src/Snippets` is no feature's folder, as it might be for a single file, when it holds a whole project.
std::optional<Exemption> exemption_by_inner_folder(std::string_view folder) {
    for (const std::string_view name : segments_of(folder)) {
        if (auto exemption = exemption_by_folder(name);
            exemption && is_beside_product(name) && !one_of(lower(name), {"doc", "spec"})) {
            exemption->weak = true;
            return exemption;
        }
    }
    return std::nullopt;
}

std::optional<Exemption> exemption_by_place(const Files& files, const Project& project) {
    const std::string_view folder = parent_of(project.component.manifest);
    auto exemption = exemption_by_folder(folder);
    if (!exemption && files.folder_above_with(full_path(folder), ".template.config/template.json")) {
        return Exemption{Role::sample, "is the content of a `dotnet new` template"};
    }
    if (exemption && project.packed_at && exemption->role != Role::none) {
        exemption->weak = true;
    }
    return exemption || project.packed_at ? exemption : exemption_by_inner_folder(folder);
}

bool is_a_fixture(const Component& component) {
    const auto place = sources::place_of_folder(parent_of(component.manifest));
    return place && place->kind == sources::Place::Kind::fixture;
}

/// The steps that look at one project alone.
void assign_own_role(const Files& files, const NameWords& words, Project& project) {
    Component& component = project.component;
    if (has_nothing_to_compile(project)) {
        exempt(component, {Role::none, "compiles no file of the repository"});
        return;
    }
    auto by_place = exemption_by_place(files, project);
    // Whether it is a build tool depends on the other projects.
    by_place = by_place && by_place->role == Role::tool ? std::nullopt : by_place;
    const auto by_name = project.packed_at ? std::nullopt : words.exemption_for(stem_of(component.manifest));
    const auto by_convention = by_place ? by_place : by_name;
    if (const auto as_test = exemption_as_test(project, by_convention && by_convention->role == Role::test)) {
        exempt(component, *as_test);
        component.runs_tests =
            (!by_place || by_place->weak || by_place->role == Role::test) && !is_a_fixture(component);
    } else if (by_convention) {
        exempt(component, *by_convention);
    } else if (const auto doubt = doubt_of_role(project)) {
        component.reason = "may or may not be a test project";
        note_incomplete(component, *doubt + " cannot be evaluated");
    } else {
        component.reason = project.packed_at ? "is packed, by " + project.packed_at->text()
                                             : "is not a test, sample, benchmark or build tool";
    }
}

/// Such a project is a program that the tests around it build and run.
void exempt_test_subjects(std::vector<Project>& projects) {
    std::unordered_map<std::string_view, std::string_view> tests_by_folder;
    for (const Project& project : projects) {
        if (project.component.runs_tests) {
            tests_by_folder.emplace(parent_of(project.component.manifest), project.component.name);
        }
    }
    for (Project& project : projects) {
        Component& component = project.component;
        std::string_view folder = parent_of(parent_of(component.manifest));
        for (; !folder.empty() && component.role == Role::shipped && !project.packed_at; folder = parent_of(folder)) {
            const auto test = tests_by_folder.find(folder);
            if (test != tests_by_folder.end() && contains(lower(file_name(folder)), "test")) {
                exempt(component,
                       {Role::test, fmt::format("in the folder of the test project {}", test->second), true});
            }
        }
    }
}

void exempt_build_tools(std::vector<Project>& projects, const References& references) {
    const ComponentKeys tested = references.reached_from(Role::test);
    for (Project& project : projects) {
        Component& component = project.component;
        const auto exemption = exemption_by_folder(parent_of(component.manifest));
        if (component.role != Role::shipped || !exemption || project.packed_at || !component.incomplete.empty()) {
            continue;
        }
        if (tested.contains(project.component.key())) {
            component.reason = exemption->reason + ", but a test references it";
        } else {
            exempt(component, {Role::tool, exemption->reason + ", and no test references it", true});
        }
    }
}

void exempt_shadows(std::vector<Project>& projects, const References& references) {
    const auto may_be_shadow = [](const Project& project) {
        return project.component.role == Role::shipped && project.is_library && !project.packable &&
               !project.sources_in_doubt && !project.component.sources.empty();
    };
    if (std::ranges::none_of(projects, may_be_shadow)) {
        return;
    }
    std::unordered_set<std::string_view> packed;
    for (const Project& project : projects) {
        if (project.component.role == Role::shipped && project.packable) {
            packed.insert(project.component.sources.begin(), project.component.sources.end());
        }
    }
    const ComponentKeys linked = references.reached_from(Role::shipped);
    for (Project& project : projects) {
        if (may_be_shadow(project) && !linked.contains(project.component.key()) &&
            std::ranges::all_of(project.component.sources,
                                [&](const std::string& path) { return packed.contains(path); })) {
            exempt(project.component, {Role::shadow, "is not packed, and packed projects compile all of its files"});
        }
    }
}

}  // namespace

void assign_roles(const Files& files, std::vector<Project>& projects) {
    Strings names;
    std::unordered_map<std::string_view, const Project*> by_manifest;
    References references;
    for (const Project& project : projects) {
        names.emplace_back(stem_of(project.component.manifest));
        by_manifest.emplace(project.component.manifest, &project);
        references.add(project.component);
    }
    const NameWords words(names);
    for (Project& project : projects) {
        assign_own_role(files, words, project);
        for (const std::string& reference : project.references) {
            if (const auto used = by_manifest.find(reference); used != by_manifest.end()) {
                project.component.references.push_back(used->second->component.key());
            }
        }
        sort_unique(project.component.references);
    }
    exempt_test_subjects(projects);
    exempt_build_tools(projects, references);
    exempt_shadows(projects, references);
}

}  // namespace covscope::manifests::msbuild
