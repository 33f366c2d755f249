#include "model/systems.hpp"

#include <algorithm>
#include <array>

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
    "package.json pnpm-workspace.yaml nx.json turbo.json tsconfig.base.json jest.preset.* vitest.workspace.*";

constexpr auto system_table = std::to_array<SystemInfo>({
    {.system = BuildSystem::msbuild,
     .name = "msbuild",
     .defines = Defines::projects,
     .unit = "class",
     .shared_files = "Directory.*.props Directory.*.targets global.json nuget.config *.runsettings",
     .advice = "check that its tests ran with coverage, and that their report is among those given"},
    {.system = BuildSystem::cmake,
     .name = "cmake",
     .defines = Defines::targets,
     .shared_files = "CMakeLists.txt CMakePresets.json",
     .advice = build_it_for_coverage,
     .commands = "cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_C_FLAGS=--coverage "
                 "-DCMAKE_CXX_FLAGS=--coverage\n"
                 "cmake --build build --parallel\n"
                 "ctest --test-dir build --output-on-failure --output-junit \"$PWD/results/ctest.xml\"\n"
                 "gcovr --xml results/coverage.xml build",
     .test_runner = "CTest"},
    {.system = BuildSystem::meson,
     .name = "meson",
     .defines = Defines::targets,
     .shared_files = "meson.build meson.options meson_options.txt",
     .advice = build_it_for_coverage,
     .commands = "meson setup build -Db_coverage=true\n"
                 "meson test -C build\n"
                 "cp build/meson-logs/testlog.json results\n"
                 "gcovr --xml results/coverage.xml build",
     .test_runner = "Meson"},
    {.system = BuildSystem::compile_commands,
     .name = "compile-commands",
     .shared_files = "Makefile Makefile.am GNUmakefile configure.ac",
     .advice = build_it_for_coverage,
     .commands = "bear -- make CFLAGS=--coverage CXXFLAGS=--coverage LDFLAGS=--coverage check\n"
                 "gcovr --xml results/coverage.xml"},
    {.system = BuildSystem::bazel,
     .name = "bazel",
     .shared_files = "MODULE.bazel WORKSPACE WORKSPACE.bazel .bazelrc",
     .advice =
         "give it a test, and widen --instrumentation_filter, which by default takes only the tests' own packages",
     .commands = "bazel coverage --combined_report=lcov --instrumentation_filter=^// //...\n"
                 "cp bazel-out/_coverage/_coverage_report.dat results/lcov.info"},
    {.system = BuildSystem::cargo,
     .name = "cargo",
     .shared_files = "Cargo.toml rust-toolchain rust-toolchain.toml",
     .advice = "measure the whole workspace: cargo llvm-cov --workspace --all-features",
     .commands = "cargo llvm-cov --workspace --all-features --lcov --output-path results/lcov.info"},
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
     .shared_files = "settings.gradle* build.gradle* gradle.properties",
     .advice = give_the_module_a_test},
    {.system = BuildSystem::go,
     .name = "go",
     .shared_files = "go.work",
     .advice = "measure every package: go test -coverpkg=./... -coverprofile=cover.out ./...",
     .commands = "go run gotest.tools/gotestsum@latest --junitfile results/go.xml -- -coverpkg=./... "
                 "-coverprofile=results/cover.out ./..."},
    {.system = BuildSystem::python,
     .name = "python",
     .shared_files = "pyproject.toml pytest.ini tox.ini .coveragerc conftest.py",
     .advice = "import it in a test, or name its package in coverage.py's --source"},
    {.system = BuildSystem::bundler,
     .name = "bundler",
     .shared_files = "Gemfile .simplecov",
     .advice = "require it in a test, or name it in SimpleCov's track_files"},
    {.system = BuildSystem::composer,
     .name = "composer",
     .shared_files = "composer.json phpunit.xml*",
     .advice = "run PHPUnit with --coverage-clover, and list its folder under <source> in phpunit.xml",
     .commands = "composer install\n"
                 "XDEBUG_MODE=coverage vendor/bin/phpunit --coverage-clover results/clover.xml "
                 "--log-junit results/phpunit.xml"},
    {.system = BuildSystem::pub,
     .name = "pub",
     .shared_files = "pubspec.yaml",
     .advice = "import it in a test, since Dart lists only the libraries that were loaded"},
    {.system = BuildSystem::swiftpm,
     .name = "swiftpm",
     .shared_files = "Package.swift",
     .advice = "make a test target depend on it, and export that test bundle with llvm-cov",
     .commands = "swift test --enable-code-coverage --parallel --xunit-output results/swift.xml\n"
                 "llvm-cov export -format=lcov -instr-profile .build/debug/codecov/default.profdata "
                 ".build/debug/*.xctest > results/lcov.info"},
    {.system = BuildSystem::declared, .name = "declared", .advice = build_it_for_coverage},
});

}  // namespace

const SystemInfo& info(BuildSystem system) {
    return *std::ranges::find(system_table, system, &SystemInfo::system);
}

std::string_view name_of(BuildSystem system) {
    return info(system).name;
}

}  // namespace covscope
