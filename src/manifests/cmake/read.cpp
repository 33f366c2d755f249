#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/files.hpp"
#include "manifests/cmake/compile_commands.hpp"
#include "manifests/cmake/file_api.hpp"
#include "manifests/cmake/generated_files.hpp"
#include "manifests/cmake/listfiles.hpp"
#include "manifests/cmake/types.hpp"
#include "manifests/native/database.hpp"
#include "manifests/readers.hpp"
#include "sources/cmake.hpp"

namespace covscope::manifests {
namespace {

using cmake::BuildFolder;
using cmake::Model;
using cmake::Target;

/// Whether the targets need no coverage flags of their own. Microsoft's and Apple's tools measure without flags, and
/// with `CC="gcc --coverage"` the flag is already part of the compiler's command.
bool needs_no_coverage_flags(const BuildFolder& build) {
    const std::string generator = build.cached("CMAKE_GENERATOR");
    return generator.starts_with("Visual Studio") || generator == "Xcode" ||
           std::ranges::any_of(Strings{"CMAKE_C_COMPILER", "CMAKE_CXX_COMPILER"}, [&](const std::string& name) {
               return one_of(lower(stem_of(build.cached(name))), {"cl", "clang-cl"}) ||
                      cmake::has_coverage_flag(build.cached(name + "_ARG1"));
           });
}

void add_model(const BuildFolder& build, Model own, Model& all) {
    const auto registrations = cmake::read_registrations(build);
    const bool needs_no_flags = needs_no_coverage_flags(build);
    for (Target& target : own.targets) {
        target.registration = value_at(registrations, target.binaries.empty() ? target.name : target.binaries.front());
        target.instrumented = target.instrumented || needs_no_flags;
        target.uninstrumented.resize(needs_no_flags ? 0 : target.uninstrumented.size());
        target.build_folder = build.shown();
        all.targets.push_back(std::move(target));
    }
    all.manifests.merge(own.manifests);
    all.installed.merge(own.installed);
}

/// The information gathered from all the CMake build folders of this repository.
struct BuildFolderSurvey {
    Model model;
    cmake::Listfiles listfiles;
    /// The source folders for which we found a usable build folder.
    std::set<std::string> described;
    /// The unusable build folders, keyed by their source folder. They have neither a File API reply nor a compilation
    /// database.
    std::map<std::string, std::string> silent;
};

void survey_folder(const Checkout& checkout, const std::string& folder, BuildFolderSurvey& survey) {
    const auto code_model = cmake::find_code_model(folder);
    cmake::ConfiguredPaths paths = code_model ? cmake::paths_in(*code_model) : cmake::ConfiguredPaths{};
    // Without CMakeCache.txt, infer the paths from compile_commands.json. A CI job that only runs covscope may be given
    // just that file.
    if (!code_model && !io::is_file(folder + "/CMakeCache.txt")) {
        paths = native::paths_in(native::read_database(folder), checkout.tree);
    }
    const BuildFolder build(checkout, folder, paths, "CMakeLists.txt");
    if (!build.source()) {
        return;
    }
    auto model = code_model ? cmake::read_code_model(*code_model, build) : cmake::read_compile_commands(build);
    if (!model) {
        survey.silent.emplace(*build.source(), below(folder, checkout.root));
        return;
    }
    add_model(build, std::move(*model), survey.model);
    if (survey.described.insert(*build.source()).second) {
        survey.model.project_name = build.cached("CMAKE_PROJECT_NAME");
        cmake::read_listfiles(checkout.tree, *build.source(), survey.model.project_name, survey.listfiles);
    }
}

Cause cause_of_gap(const std::string& source, const BuildFolderSurvey& survey) {
    const auto silent = survey.silent.find(source);
    const std::string folder = silent != survey.silent.end() ? silent->second : "build";
    return {silent != survey.silent.end()
                ? fmt::format("the build folder {} has neither a File API reply nor a compile_commands.json", folder)
                : "no configured build folder of this CMake project was found",
            fmt::format("run `cmake -S {0} -B {1} -DCMAKE_EXPORT_COMPILE_COMMANDS=ON`, or create the empty file "
                        "{1}/.cmake/api/v1/query/codemodel-v2 and configure again; name a build folder outside the "
                        "repository with --build-dir",
                        source.empty() ? "." : source, folder)};
}

/// Adds to `discovery.gaps` each top-level CMake project whose targets are unknown, because it has no usable build
/// folder. A project is top-level if no folder above it has a `CMakeLists.txt`.
void note_gaps(const Tree& tree, const BuildFolderSurvey& survey, Discovery& discovery) {
    ByFolder<std::string> scripts;
    const auto is_manifest = [](std::string_view name) { return name == "CMakeLists.txt"; };
    for_each_manifest(tree, discovery, is_manifest, [&](const auto& path) { scripts.emplace(parent_of(path), path); });
    for (const auto& [source, path] : scripts) {
        const bool is_open = nearest_above(scripts, source) == scripts.end() && !survey.described.contains(source) &&
                             !survey.model.manifests.contains(path);
        const auto commands = sources::parse_cmake(is_open ? tree.read(path).value_or("") : "");
        if (const auto project = std::ranges::find(commands, "project", &sources::CmakeCommand::name);
            project != commands.end()) {
            discovery.gaps.push_back({{path, project->line}, cause_of_gap(source, survey)});
        }
    }
}

}  // namespace

void read_cmake(const Checkout& checkout, Discovery& discovery) {
    BuildFolderSurvey survey;
    for_each_build_folder(checkout, [&](const std::string& folder) { survey_folder(checkout, folder, survey); });
    note_gaps(checkout.tree, survey, discovery);
    if (survey.described.empty()) {
        return;
    }
    survey.model.interface_libraries = survey.listfiles.interface_libraries;
    native::Units units = native::units_of(survey.model, checkout);
    cmake::assign_left_out(checkout.tree, survey.model, survey.listfiles, units);
    native::add_units(units, discovery);
}

}  // namespace covscope::manifests
