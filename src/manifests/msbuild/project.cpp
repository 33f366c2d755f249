#include "manifests/msbuild/project.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/msbuild/packing.hpp"
#include "manifests/msbuild/sdks.hpp"

namespace covscope::manifests::msbuild {
namespace {

/// The first of the properties that has a known value, else the project file's stem.
std::string first_known(const Evaluation& evaluation, Words names) {
    for (const std::string_view name : names) {
        if (std::string value = evaluation.properties.text(name); !value.empty() && is_known(value)) {
            return value;
        }
    }
    return std::string(stem_of(evaluation.project));
}

bool is_executable(const Properties& properties) {
    return lower(properties.text("OutputType")).ends_with("exe") ||
           iequals(properties.text("ConfigurationType"), "Application");
}

Strings binaries_of(const Evaluation& evaluation, bool managed) {
    const Properties& properties = evaluation.properties;
    if (!managed) {
        const bool archive = iequals(properties.text("ConfigurationType"), "StaticLibrary");
        return {first_known(evaluation, {"TargetName", "ProjectName"}) + (is_executable(properties) ? ".exe"
                                                                          : archive                 ? ".lib"
                                                                                                    : ".dll")};
    }
    const std::string name = first_known(evaluation, {"TargetName", "AssemblyName"});
    if (!is_executable(properties)) {
        return {name + ".dll"};
    }
    // On .NET Framework the `.exe` is the assembly. On modern .NET the assembly is a `.dll`, and the `.exe` only
    // launches it.
    const bool classic = evaluation.main_sdk.empty() || properties.text("TargetFrameworkIdentifier") == ".NETFramework";
    return classic ? Strings{name + ".exe"} : Strings{name + ".dll", name + ".exe"};
}

void read_names(const std::vector<ProjectBuild>& builds, Component& component) {
    const Evaluation& first = builds.front().evaluation;
    component.name =
        component.managed ? first_known(first, {"AssemblyName"}) : first_known(first, {"TargetName", "ProjectName"});
    if (const auto name = first.properties.setting("AssemblyName"); name && !is_known(name->value)) {
        note_incomplete(component, fmt::format("the AssemblyName at {} cannot be evaluated", name->where.text()));
    }
    for (const ProjectBuild& build : builds) {
        const auto is_new = [&](const std::string& binary) { return !has(component.binaries, binary); };
        append(component.binaries, those_that(binaries_of(build.evaluation, component.managed), is_new));
    }
}

std::optional<Cause> missing_symbols(const ProjectBuild& build) {
    const auto type = build.evaluation.properties.setting("DebugType");
    const auto symbols = build.evaluation.properties.setting("DebugSymbols");
    const auto cause = [](const Setting& setting, std::string_view what) {
        return Cause{
            fmt::format("{} sets {}, and collectors skip an assembly without symbols", setting.where.text(), what),
            "set <DebugType>portable</DebugType> for the build that the tests run"};
    };
    if (type && iequals(type->value, "none")) {
        return cause(*type, "DebugType to none");
    }
    // DebugSymbols=false turns the symbols off only if DebugType is empty or `none`. If DebugSymbols=false is set
    // early, as in Directory.Build.props, the SDK makes DebugType `none`. If it is set in the project file's body, the
    // SDK has already chosen `portable`, and symbols are still written.
    const bool has_type = !one_of(lower(build.evaluation.properties.text("DebugType")), {"", "none"});
    if (!has_type && symbols && truth_of(symbols->value) == Truth::no) {
        return cause(*symbols, "DebugSymbols to false");
    }
    return std::nullopt;
}

void add_setting(Component& component, const std::string& key, Setting setting) {
    const auto [first, last] = component.settings.equal_range(key);
    if (std::none_of(first, last, [&](const auto& entry) { return entry.second.value == setting.value; })) {
        component.settings.emplace(key, std::move(setting));
    }
}

void read_coverage_settings(const Properties& properties, Component& component) {
    for (const char* key : {"include", "exclude", "excludebyfile", "excludebyattribute", "collectcoverage",
                            "includetestassembly", "runsettingsfilepath", "vstestsetting", "excludefromcodecoverage",
                            "testingplatformcommandlinearguments", "testingplatformdotnettestsupport"}) {
        if (auto setting = properties.setting(key); setting && !component.settings.contains(key)) {
            component.settings.emplace(key, std::move(*setting));
        }
    }
}

/// Whether the build has the default configuration. Only such builds are used to decide whether this is a test project,
/// since an ordinary library may reference a test runner in a special configuration.
bool is_usual(const ProjectBuild& build, const std::vector<ProjectBuild>& builds) {
    return build.variant.configuration == builds.front().variant.configuration;
}

void read_references(Files& files, const ProjectBuild& build, bool usual, Component& component) {
    Items items = resolve_items(files, component.manifest, build.other_rules);
    for (const Item& item : items.by_type["projectreference"]) {
        if (const std::string* manifest = files.find(item.full_path)) {
            const bool is_plugin = item.rule->is_analyzer;
            component.facts.uses.push_back(
                {*manifest, is_plugin ? Dependency::Kind::build : Dependency::Kind::run_time});
        }
    }
    for (const Item& item : items.by_type["assemblyattribute"]) {
        add_setting(component, "assemblyattribute", {item.identity(), item.rule->where});
    }
    for (const std::string type : {"packagereference", "globalpackagereference", "reference"}) {
        for (const Item& item : items.by_type[type]) {
            if (type != "reference") {
                add_setting(component, "packagereference", {item.identity(), item.rule->where});
            }
            if (usual) {
                component.facts.packages.push_back(
                    {std::string(trim(item.identity().substr(0, item.identity().find(',')))),
                     item.doubted_by == nullptr ? Dependency::Kind::run_time : Dependency::Kind::doubtful});
            }
        }
    }
}

/// Whether the project is published as a NuGet package. Any library is packable by default, so it counts as published
/// only if its own project file asks for a package.
Publishing publishing_of(const Properties& properties, const std::string& manifest) {
    if (truth_of(properties.text("IsPackable")) == Truth::no) {
        return Publishing::withheld;
    }
    const auto asks_for_package = [&](std::string_view name) {
        const auto setting = properties.setting(name);
        return setting && setting->where.path == manifest &&
               (name == "PackageId" || truth_of(setting->value) == Truth::yes);
    };
    return std::ranges::any_of(Words{"IsPackable", "GeneratePackageOnBuild", "PackAsTool", "PackageId"},
                               asks_for_package)
               ? Publishing::published
               : Publishing::unknown;
}

/// The project's IsTestProject: true if it is true for any framework, and unknown if it depends on the operating
/// system.
std::optional<Setting> test_flag_of(const std::vector<ProjectBuild>& builds) {
    std::optional<Setting> flag;
    std::map<std::string, bool> set_by_host;
    for (const ProjectBuild& build : builds) {
        if (!is_usual(build, builds)) {
            continue;
        }
        const Properties& properties = build.evaluation.properties;
        const std::string value = properties.text("IsTestProject");
        set_by_host[build.variant.host] |= truth_of(value) == Truth::yes;
        if (!value.empty() && (!flag || truth_of(flag->value) != Truth::yes)) {
            flag = properties.setting("IsTestProject").value_or(Setting{value, {build.evaluation.project}});
        }
    }
    const auto differs = [&](const auto& entry) { return entry.second != set_by_host.begin()->second; };
    if (flag && std::ranges::any_of(set_by_host, differs)) {
        flag->value = "$(IsTestProject)";
    }
    return flag;
}

void read_claims(const std::vector<ProjectBuild>& builds, Component& component) {
    const Evaluation& first = builds.front().evaluation;
    Facts& facts = component.facts;
    const auto flag = test_flag_of(builds);
    if (flag && truth_of(flag->value) == Truth::yes) {
        facts.claims.push_back(
            {Role::test, Basis::manifest, "IsTestProject is true at " + flag->where.text(), flag->where});
    } else if (flag && truth_of(flag->value) == Truth::no) {
        // With IsTestProject set to false, a reference to a test package does not make it a test project.
        facts.packages.clear();
    } else if (iequals(first.main_sdk, "MSTest.Sdk")) {
        facts.claims.push_back({Role::test, Basis::manifest, "uses MSTest.Sdk"});
    } else if (flag && !is_known(flag->value)) {
        note_incomplete(component, fmt::format("IsTestProject at {} cannot be evaluated", flag->where.text()));
    }
    if (truth_of(first.properties.text("IsAspireHost")) == Truth::yes ||
        contains(first.properties.text(sdks_property), ";aspire.apphost.sdk;")) {
        facts.claims.push_back(
            {Role::tool, Basis::manifest, "is an Aspire host, which starts other projects and is not deployed"});
    }
}

}  // namespace

void note_incomplete(Component& component, const std::string& what) {
    if (component.incomplete.empty()) {
        component.incomplete = what;
    }
}

Component read_project(Files& files, const std::string& manifest, const std::string& solution) {
    const std::vector<ProjectBuild> builds = evaluate_builds(files, manifest, solution);
    const ProjectBuild& first = builds.front();
    Component component{.manifest = manifest, .system = BuildSystem::msbuild};
    const std::string& main_sdk = first.evaluation.main_sdk;
    component.managed = extension_of(manifest) != ".vcxproj";
    read_names(builds, component);
    component.facts = {.folder = std::string(parent_of(manifest)),
                       .build_root = std::string(parent_of(solution)),
                       .aliases = {manifest},
                       .publishing = publishing_of(first.evaluation.properties, manifest),
                       .shape = is_executable(first.evaluation.properties) ? Shape::program : Shape::library};
    for (const ProjectBuild& build : builds) {
        read_coverage_settings(build.evaluation.properties, component);
        read_references(files, build, is_usual(build, builds), component);
        for (const std::string& doubt : build.evaluation.doubts) {
            component.facts.has_unknown_sources = true;
            note_incomplete(component, doubt);
        }
    }
    read_claims(builds, component);
    read_packed_paths(files, first.evaluation, component);
    // A traversal project's references only list what to build, like a solution, and are not dependencies.
    if (iequals(main_sdk, "Microsoft.Build.Traversal")) {
        component.facts.uses.clear();
    }
    const SdkKind sdk = kind_of_sdk(lower(main_sdk));
    if (sdk != SdkKind::codeless) {
        collect_files(files, builds, component);
    }
    if (sdk == SdkKind::unrecognised && !main_sdk.empty()) {
        note_incomplete(component, fmt::format("the SDK {} is unknown, so its sources are a guess", excerpt(main_sdk)));
    }
    if (component.managed &&
        std::ranges::all_of(builds, [](const ProjectBuild& b) { return missing_symbols(b).has_value(); })) {
        component.unmeasurable = missing_symbols(first);
    }
    return component;
}

}  // namespace covscope::manifests::msbuild
