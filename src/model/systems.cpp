#include "model/systems.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace covscope {
namespace {

using Defines = SystemInfo::Defines;

constexpr std::string_view build_it_for_coverage = "check that it is built for coverage and that a test runs it";
constexpr std::string_view list_unloaded_scripts =
    "load it in a test, or list unloaded files too: --all (c8, nyc), coverage.include (Vitest) or collectCoverageFrom "
    "(Jest)";
constexpr std::string_view give_the_module_a_test =
    "give its module a test, since JaCoCo writes no report without one, and pass that report";
constexpr std::string_view workspace_files =
    "package.json pnpm-workspace.yaml nx.json turbo.json tsconfig.base.json jest.preset.* vitest.workspace.* "
    "package-lock.json npm-shrinkwrap.json pnpm-lock.yaml yarn.lock bun.lock bun.lockb";

constexpr auto system_table = std::to_array<SystemInfo>({
    {.system = BuildSystem::msbuild,
     .name = "msbuild",
     .defines = Defines::projects,
     .unit = "class",
     .shared_files = "Directory.*.props Directory.*.targets global.json nuget.config *.runsettings paket.lock",
     .advice = "check that its tests ran with coverage, and that their report is among those given"},
    {.system = BuildSystem::cmake,
     .name = "cmake",
     .defines = Defines::targets,
     .shared_files = "CMakeLists.txt CMakePresets.json vcpkg.json conanfile.* conan.lock",
     .advice = build_it_for_coverage,
     .test_runner = "CTest"},
    {.system = BuildSystem::meson,
     .name = "meson",
     .defines = Defines::targets,
     .shared_files = "meson.build meson.options meson_options.txt",
     .advice = build_it_for_coverage,
     .test_runner = "Meson"},
    {.system = BuildSystem::compile_commands,
     .name = "compile-commands",
     .shared_files = "Makefile Makefile.am GNUmakefile configure.ac",
     .advice = build_it_for_coverage},
    {.system = BuildSystem::bazel,
     .name = "bazel",
     .shared_files = "MODULE.bazel MODULE.bazel.lock WORKSPACE WORKSPACE.bazel .bazelrc",
     .advice =
         "give it a test, and widen --instrumentation_filter, which by default takes only the tests' own packages"},
    {.system = BuildSystem::cargo,
     .name = "cargo",
     .shared_files = "Cargo.toml Cargo.lock rust-toolchain rust-toolchain.toml",
     .advice = "measure the whole workspace: cargo llvm-cov --workspace --all-features"},
    {.system = BuildSystem::npm, .name = "npm", .shared_files = workspace_files, .advice = list_unloaded_scripts},
    {.system = BuildSystem::nx, .name = "nx", .shared_files = workspace_files, .advice = list_unloaded_scripts},
    {.system = BuildSystem::maven,
     .name = "maven",
     .unit = "class",
     .shared_files = "pom.xml",
     .advice = give_the_module_a_test},
    {.system = BuildSystem::gradle,
     .name = "gradle",
     .unit = "class",
     .shared_files = "settings.gradle* build.gradle* gradle.properties gradle/*.versions.toml",
     .advice = give_the_module_a_test},
    {.system = BuildSystem::go,
     .name = "go",
     .shared_files = "go.work go.work.sum go.sum",
     .advice = "measure every package: go test -coverpkg=./... -coverprofile=cover.out ./..."},
    {.system = BuildSystem::python,
     .name = "python",
     .shared_files =
         "pyproject.toml pytest.ini tox.ini .coveragerc conftest.py uv.lock poetry.lock pdm.lock Pipfile.lock "
         "requirements*.txt",
     .advice = "import it in a test, or name its package in coverage.py's --source"},
    {.system = BuildSystem::bundler,
     .name = "bundler",
     .shared_files = "Gemfile Gemfile.lock .simplecov",
     .advice = "require it in a test, or name it in SimpleCov's track_files"},
    {.system = BuildSystem::composer,
     .name = "composer",
     .shared_files = "composer.json composer.lock phpunit.xml*",
     .advice = "run PHPUnit with --coverage-clover, and list its folder under <source> in phpunit.xml"},
    {.system = BuildSystem::pub,
     .name = "pub",
     .shared_files = "pubspec.yaml pubspec.lock",
     .advice = "import it in a test, since Dart lists only the libraries that were loaded"},
    {.system = BuildSystem::swiftpm,
     .name = "swiftpm",
     .shared_files = "Package.swift Package.resolved",
     .advice = "make a test target depend on it, and export that test bundle with llvm-cov"},
    {.system = BuildSystem::declared, .name = "declared", .advice = build_it_for_coverage},
});

}  // namespace

const SystemInfo& info(BuildSystem system) {
    const auto* row = std::ranges::find(system_table, system, &SystemInfo::system);
    if (row == system_table.end()) {
        throw std::logic_error("a build system has no row in model/systems.cpp");
    }
    return *row;
}

std::string_view name_of(BuildSystem system) {
    return info(system).name;
}

}  // namespace covscope
