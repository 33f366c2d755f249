#include "audit/pipelines/hints.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::audit {
namespace {

struct ReportHint {
    BuildSystem system;
    /// A glob for a package name: the row applies if a component depends on such a package. If empty, the row applies
    /// when no earlier row for the build system does.
    std::string_view package;
    std::string_view tool;
    /// Lines of a shell script, or a URL.
    std::string_view how;
};

constexpr std::string_view testing_platform_manual =
    "https://learn.microsoft.com/dotnet/core/testing/unit-testing-platform-extensions-code-coverage";

constexpr auto hint_table = std::to_array<ReportHint>({
    {BuildSystem::msbuild, "coverlet.collector", "coverlet",
     R"(dotnet test --collect "XPlat Code Coverage" --logger trx)"},
    {BuildSystem::msbuild, "", "the .NET test SDK",
     R"(dotnet test --collect "Code Coverage;Format=cobertura" --logger trx)"},
    {BuildSystem::npm, "vitest", "Vitest, with @vitest/coverage-v8",
     "vitest run --coverage --coverage.reporter=lcov --reporter=default --reporter=junit --outputFile=junit.xml"},
    {BuildSystem::npm, "jest", "Jest", "jest --coverage"},
    {BuildSystem::npm, "", "c8", "https://github.com/bcoe/c8"},
    {BuildSystem::python, "", "pytest, with pytest-cov", "pytest --cov --cov-report=xml --junitxml=junit.xml"},
    {BuildSystem::cmake, "", "CMake and GCC, with gcovr",
     "cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_C_FLAGS=--coverage -DCMAKE_CXX_FLAGS=--coverage\n"
     "cmake --build build\n"
     "ctest --test-dir build --output-junit junit.xml\n"
     "gcovr --xml build/coverage.xml build"},
    {BuildSystem::meson, "", "Meson", "https://mesonbuild.com/howtox.html#producing-a-coverage-report"},
    {BuildSystem::compile_commands, "", "gcovr", "https://gcovr.com/en/stable/getting-started.html"},
    {BuildSystem::bazel, "", "Bazel", "https://bazel.build/configure/coverage"},
    {BuildSystem::cargo, "", "cargo-llvm-cov", "https://github.com/taiki-e/cargo-llvm-cov"},
    {BuildSystem::maven, "", "JaCoCo for Maven", "https://www.jacoco.org/jacoco/trunk/doc/maven.html"},
    {BuildSystem::gradle, "", "JaCoCo for Gradle", "https://docs.gradle.org/current/userguide/jacoco_plugin.html"},
    {BuildSystem::go, "", "go test", "https://pkg.go.dev/cmd/go#hdr-Testing_flags"},
    {BuildSystem::bundler, "", "SimpleCov, with a formatter for Cobertura or lcov",
     "https://github.com/simplecov-ruby/simplecov"},
    {BuildSystem::composer, "", "PHPUnit", "https://phpunit.de/documentation.html"},
    {BuildSystem::pub, "", "package:coverage", "https://pub.dev/packages/coverage"},
    {BuildSystem::swiftpm, "", "llvm-cov", "https://llvm.org/docs/CommandGuide/llvm-cov.html"},
});

std::set<BuildSystem> systems_in(const Discovery& discovery) {
    std::set<BuildSystem> systems;
    for (const Component& component : discovery.components) {
        if (component.required) {
            systems.insert(component.system == BuildSystem::nx ? BuildSystem::npm : component.system);
        }
    }
    // CMake and Meson projects have no component until they are configured, so look for their build files in `gaps`,
    // the list of manifests that could not be fully evaluated.
    for (const auto& [name, system] :
         {std::pair{"CMakeLists.txt", BuildSystem::cmake}, {"meson.build", BuildSystem::meson}}) {
        for (const Gap& gap : discovery.gaps) {
            if (file_name(gap.where.path) == name) {
                systems.insert(system);
            }
        }
    }
    return systems;
}

bool uses_package(const Components& components, std::string_view glob) {
    return std::ranges::any_of(components, [&](const Component& component) {
        return std::ranges::any_of(component.facts.packages,
                                   [&](const Dependency& one) { return name_matches(glob, one.name, true); });
    });
}

/// Whether tests run on Microsoft.Testing.Platform, which takes different options from VSTest.
bool uses_testing_platform(const Tree& tree, const Components& components) {
    const auto hands_over = [](const Component& component) {
        const auto setting = component.settings.find("testingplatformdotnettestsupport");
        return setting != component.settings.end() && iequals(setting->second.value, "true");
    };
    return contains(lower(tree.read("global.json").value_or("")), "microsoft.testing.platform") ||
           std::ranges::any_of(components, hands_over);
}

}  // namespace

Table report_hints(const Tree& tree, const Discovery& discovery) {
    Table table{.key = "hints", .title = "How to get a report", .columns = {"with", "how"}};
    for (const BuildSystem system : systems_in(discovery)) {
        if (system == BuildSystem::msbuild && uses_testing_platform(tree, discovery.components)) {
            table.rows.push_back({"Microsoft.Testing.Platform", std::string(testing_platform_manual)});
            continue;
        }
        const std::size_t first_row = table.rows.size();
        for (const ReportHint& hint : hint_table) {
            const bool applies =
                hint.system == system && (hint.package.empty() ? table.rows.size() == first_row
                                                               : uses_package(discovery.components, hint.package));
            for (const std::string_view line : split(applies ? hint.how : "", "\n")) {
                table.rows.push_back({std::string(hint.tool), std::string(line)});
            }
        }
    }
    return table;
}

}  // namespace covscope::audit
