#include "manifests/msbuild/project.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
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
    // On modern .NET the `.exe` is only a native launcher.
    const bool classic = evaluation.main_sdk.empty() || properties.text("TargetFrameworkIdentifier") == ".NETFramework";
    return classic ? Strings{name + ".exe"} : Strings{name + ".dll", name + ".exe"};
}

void read_names(const std::vector<Build>& builds, Component& component) {
    const Evaluation& first = builds.front().evaluation;
    component.name =
        component.managed ? first_known(first, {"AssemblyName"}) : first_known(first, {"TargetName", "ProjectName"});
    if (const auto name = first.properties.setting("AssemblyName"); name && !is_known(name->value)) {
        note_incomplete(component, fmt::format("the AssemblyName at {} cannot be evaluated", name->where.text()));
    }
    for (const Build& build : builds) {
        for (std::string& binary : binaries_of(build.evaluation, component.managed)) {
            if (std::ranges::find(component.binaries, binary) == component.binaries.end()) {
                component.binaries.push_back(std::move(binary));
            }
        }
    }
}

std::optional<Cause> missing_symbols(const Build& build) {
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
    // The SDK heeds DebugSymbols only when it is set before the project's own text, as in Directory.Build.props.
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
    for (const char* key :
         {"include", "exclude", "excludebyfile", "excludebyattribute", "collectcoverage", "includetestassembly",
          "runsettingsfilepath", "vstestsetting", "excludefromcodecoverage", "testingplatformcommandlinearguments"}) {
        if (auto setting = properties.setting(key); setting && !component.settings.contains(key)) {
            component.settings.emplace(key, std::move(*setting));
        }
    }
}

/// Only the usual builds speak for the role: a library may reference a test runner in a special configuration.
bool is_usual(const Build& build, const std::vector<Build>& builds) {
    return build.variant.configuration == builds.front().variant.configuration;
}

void read_references(Files& files, const Build& build, bool usual, Project& project) {
    Items items = resolve_items(files, project.component.manifest, build.other_rules);
    for (const Item& item : items.by_type["projectreference"]) {
        if (const std::string* manifest = files.find(item.full_path)) {
            project.references.push_back(*manifest);
        }
    }
    for (const Item& item : items.by_type["assemblyattribute"]) {
        add_setting(project.component, "assemblyattribute", {item.identity(), item.rule->where});
    }
    for (const std::string type : {"packagereference", "globalpackagereference", "reference"}) {
        for (const Item& item : items.by_type[type]) {
            if (type != "reference") {
                add_setting(project.component, "packagereference", {item.identity(), item.rule->where});
            }
            if (usual) {
                (item.doubted_by == nullptr ? project.dependencies : project.doubtful_dependencies)
                    .emplace_back(trim(item.identity().substr(0, item.identity().find(','))));
            }
        }
    }
}

void read_packing(const Properties& properties, Project& project) {
    project.is_library = !is_executable(properties);
    project.packable = truth_of(properties.text("IsPackable")) != Truth::no;
    for (const std::string_view name : {"IsPackable", "GeneratePackageOnBuild", "PackAsTool", "PackageId"}) {
        const auto setting = properties.setting(name);
        if (project.packable && setting && setting->where.path == project.component.manifest &&
            (name == "PackageId" || truth_of(setting->value) == Truth::yes)) {
            project.packed_at = setting->where;
        }
    }
}

void read_build(Files& files, const Build& build, bool usual, Project& project) {
    read_coverage_settings(build.evaluation.properties, project.component);
    read_references(files, build, usual, project);
    for (const std::string& doubt : build.evaluation.doubts) {
        project.sources_in_doubt = true;
        note_incomplete(project.component, doubt);
    }
}

/// True if it is for any framework, and unknown if that depends on the operating system.
std::optional<Setting> test_flag_of(const std::vector<Build>& builds) {
    std::optional<Setting> flag;
    std::map<std::string, bool> set_by_host;
    for (const Build& build : builds) {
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

}  // namespace

void note_incomplete(Component& component, const std::string& what) {
    if (component.incomplete.empty()) {
        component.incomplete = what;
    }
}

Project read_project(Files& files, const std::string& manifest, const std::string& solution) {
    const std::vector<Build> builds = evaluate_builds(files, manifest, solution);
    const Build& first = builds.front();
    Project project{.component = {.manifest = manifest, .system = BuildSystem::msbuild},
                    .main_sdk = first.evaluation.main_sdk};
    Component& component = project.component;
    component.managed = extension_of(manifest) != ".vcxproj";
    read_names(builds, component);
    read_packing(first.evaluation.properties, project);
    for (const Build& build : builds) {
        read_build(files, build, is_usual(build, builds), project);
    }
    project.test_flag = test_flag_of(builds);
    sort_unique(project.dependencies);
    const SdkKind sdk = kind_of_sdk(lower(project.main_sdk));
    if (sdk != SdkKind::codeless) {
        collect_files(files, builds, project);
    }
    if (sdk == SdkKind::unrecognised && !project.main_sdk.empty()) {
        note_incomplete(component,
                        fmt::format("the SDK {} is unknown, so its sources are a guess", excerpt(project.main_sdk)));
    }
    if (component.managed &&
        std::ranges::all_of(builds, [](const Build& b) { return missing_symbols(b).has_value(); })) {
        component.unmeasurable = missing_symbols(first);
    }
    return project;
}

}  // namespace covscope::manifests::msbuild
