#include "manifests/msbuild/builds.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace covscope::manifests::msbuild {
namespace {

bool is_file_type(std::string_view item_type) {
    return is_source_type(item_type) ||
           one_of(item_type, {"embeddedresource", "content", "page", "applicationdefinition", "razorcomponent",
                              "razorgenerate", "mauixaml", "avaloniaxaml"});
}

bool is_other_type(std::string_view item_type) {
    return one_of(item_type,
                  {"projectreference", "packagereference", "globalpackagereference", "reference", "assemblyattribute"});
}

/// The `Configuration|Platform` pairs that a C++ project lists, Release first.
std::vector<Variant> listed_configurations(const ProjectFile& project) {
    std::vector<Variant> variants;
    for (const io::XmlElement* group : io::children(project.root(), "ItemGroup")) {
        for (const io::XmlElement* item : io::children(*group, "ProjectConfiguration")) {
            if (const auto parts = split(io::attribute(*item, "Include"), "|"); parts.size() == 2) {
                variants.push_back({.configuration = std::string(parts[0]), .platform = std::string(parts[1])});
            }
        }
    }
    std::ranges::stable_sort(variants, {}, [](const Variant& variant) { return variant.configuration != "Release"; });
    return variants;
}

/// The configurations that an old-style project declares by `Condition="'$(Configuration)|$(Platform)' ==
/// 'Signed|x64'"`.
std::vector<Variant> configurations_in_conditions(const ProjectFile& project) {
    std::vector<Variant> variants;
    for (const io::XmlElement* group : io::children(project.root(), "PropertyGroup")) {
        const auto parts = split(io::attribute(*group, "Condition"), "'|");
        const bool declares =
            parts.size() == 5 && parts[0] == "$(Configuration)" && parts[1] == "$(Platform)" && parts[2] == "==";
        if (declares && !(one_of(parts[3], {"Debug", "Release"}) && parts[4] == "AnyCPU")) {
            variants.push_back({.configuration = std::string(parts[3]), .platform = std::string(parts[4])});
        }
    }
    return variants;
}

/// The configurations to evaluate after Release: Debug, and any others that the project declares.
std::vector<Variant> further_configurations(const ProjectFile& project, const Properties& release) {
    std::vector<Variant> variants = configurations_in_conditions(project);
    variants.push_back({.configuration = "Debug"});
    const std::string configurations = release.text("Configurations");
    for (const std::string_view name : split(configurations, ";")) {
        if (is_known(name) && !one_of(lower(name), {"debug", "release"})) {
            variants.push_back({.configuration = std::string(name)});
        }
    }
    const std::string platforms = release.text("Platforms");
    for (const std::string_view name : split(platforms, ";")) {
        if (is_known(name) && !iequals(name, "AnyCPU")) {
            variants.push_back({.configuration = "Release", .platform = std::string(name)});
        }
    }
    return variants;
}

class BuildList {
public:
    BuildList(Files& files, const std::string& project, const std::string& solution)
        : files_(files), project_(project), solution_(solution) {}

    std::vector<ProjectBuild> all() {
        for (const char* host : {"Linux", "Windows", "OSX"}) {
            if (builds_.empty() || host_matters_) {
                add_configurations(host);
            }
        }
        return std::move(builds_);
    }

private:
    void add_configurations(const std::string& host) {
        std::vector<Variant> variants = listed_configurations(files_.document(project_));
        if (variants.empty()) {
            add_frameworks({.host = host, .configuration = "Release"});
            if (configuration_matters_) {
                variants = further_configurations(files_.document(project_), builds_.back().evaluation.properties);
            }
        }
        for (Variant& variant : variants) {
            variant.host = host;
            add_frameworks(variant);
        }
    }

    void add_frameworks(Variant variant) {
        Evaluation outer = evaluate(files_, project_, variant, solution_);
        const std::string list =
            outer.properties.text("TargetFramework").empty() ? outer.properties.text("TargetFrameworks") : "";
        const auto frameworks = split(list, ";");
        if (frameworks.empty()) {
            add(variant, std::move(outer));
            return;
        }
        note_dependencies(outer.properties);
        for (const std::string_view framework : frameworks) {
            variant.framework = framework;
            add(variant, evaluate(files_, project_, variant, solution_));
        }
    }

    void add(const Variant& variant, Evaluation evaluation) {
        if (builds_.size() == most_builds) {
            throw Error({project_},
                        fmt::format("its frameworks and configurations pass the limit of {} builds", most_builds));
        }
        ProjectBuild build{.variant = variant, .evaluation = std::move(evaluation)};
        build.file_rules = item_rules(files_, build.evaluation, is_file_type);
        build.other_rules = item_rules(files_, build.evaluation, is_other_type);
        note_dependencies(build.evaluation.properties);
        builds_.push_back(std::move(build));
    }

    void note_dependencies(const Properties& properties) {
        host_matters_ = host_matters_ || properties.depends_on_host();
        configuration_matters_ = configuration_matters_ || properties.depends_on_configuration();
    }

    Files& files_;
    const std::string& project_;
    const std::string& solution_;
    std::vector<ProjectBuild> builds_;
    bool host_matters_ = false;
    bool configuration_matters_ = false;
};

}  // namespace

bool is_source_type(std::string_view item_type) {
    return one_of(item_type, {"compile", "compilebefore", "compileafter", "clcompile", "clinclude"});
}

std::vector<ProjectBuild> evaluate_builds(Files& files, const std::string& project, const std::string& solution) {
    return BuildList(files, project, solution).all();
}

}  // namespace covscope::manifests::msbuild
