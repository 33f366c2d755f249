#include "audit/pipelines/recipes.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "model/systems.hpp"
#include "shipping/folders.hpp"

namespace covscope::audit {
namespace {

/// The components that one run of a build tool tests, and the folder in which it starts.
struct Build {
    const Tree& tree;
    std::string folder;
    std::vector<const Component*> components;

    bool has(std::string_view name) const { return tree.has(join_path(folder, name)); }
    bool mentions(std::string_view name, std::string_view text) const {
        return contains(lower(tree.read(join_path(folder, name)).value_or("")), text);
    }
    bool uses(std::string_view package) const {
        return std::ranges::any_of(components, [&](const Component* one) {
            return std::ranges::any_of(one->facts.packages,
                                       [&](const auto& each) { return name_matches(package, each.name, true); });
        });
    }
    /// The repository's own files of such a name, which may stand in a command.
    Strings files_named(std::string_view glob) const;
};

/// A pipeline holds it in YAML and in a shell, and CI services expand more still. So only plain names go in.
bool is_plain(std::string_view path) {
    static const Regex plain(R"([\w.][\w./+-]*)");
    return plain.matches_whole(path);
}

Strings Build::files_named(std::string_view glob) const {
    Strings paths;
    for (const std::string& path : tree.under(folder)) {
        if (name_matches(glob, file_name(path), true) && is_plain(path) && !shipping::is_bystander(path)) {
            paths.emplace_back(below(path, folder));
        }
    }
    std::ranges::stable_sort(paths, {}, [](const std::string& path) { return segments_of(path).size(); });
    return paths;
}

std::string testing_platform_options(const Build& build) {
    const bool is_xunit = build.uses("xunit.v3*") && !build.uses("Microsoft.Testing.Extensions.TrxReport");
    return fmt::format("{} {} --results-directory \"$PWD/results\"",
                       build.uses("coverlet.MTP") ? "--coverlet --coverlet-output-format cobertura"
                                                  : "--coverage --coverage-output-format cobertura",
                       is_xunit ? "--report-xunit-trx" : "--report-trx");
}

std::string dotnet_commands(const Build& build) {
    const Strings solutions = followed_by(build.files_named("*.slnx"), build.files_named("*.sln"));
    const Strings projects = build.files_named("*Tests.*proj");
    const std::string subject = !solutions.empty() ? solutions.front() : projects.size() == 1 ? projects.front() : "";
    const std::string gap = subject.empty() ? "" : " ";
    if (build.mentions("global.json", "microsoft.testing.platform")) {
        const char* flag = subject.empty() ? "" : solutions.empty() ? " --project" : " --solution";
        return fmt::format("dotnet test{}{}{} {}", flag, gap, subject, testing_platform_options(build));
    }
    const auto hands_over = [](const Component* one) {
        const auto setting = one->settings.find("testingplatformdotnettestsupport");
        return setting != one->settings.end() && iequals(setting->second.value, "true");
    };
    if (std::ranges::any_of(build.components, hands_over)) {
        return fmt::format("dotnet test{}{} -- {}", gap, subject, testing_platform_options(build));
    }
    const Strings settings = build.files_named("*.runsettings");
    // Microsoft's collector comes with the test SDK.
    const char* collector = build.uses("coverlet.collector") ? "--collect \"XPlat Code Coverage\""
                            : build.uses("coverlet.msbuild")
                                ? "-p:CollectCoverage=true -p:CoverletOutputFormat=cobertura"
                                : "--collect \"Code Coverage;Format=cobertura\"";
    return fmt::format("dotnet test{}{} {}{} --logger trx --results-directory results", gap, subject, collector,
                       settings.size() == 1 ? " --settings " + settings.front() : "");
}

std::string javascript_commands(const Build& build) {
    const std::string manager = build.has("pnpm-lock.yaml") ? "pnpm" : build.has("yarn.lock") ? "yarn" : "npm";
    const std::string install = manager != "npm"                 ? "corepack enable\n" + manager + " install"
                                : build.has("package-lock.json") ? "npm ci"
                                                                 : "npm install";
    const auto has_runner = [&](const std::string& name) {
        return build.uses(name) || build.mentions("package.json", '"' + name + '"');
    };
    const std::string options = has_runner("vitest") ? "--coverage --coverage.reporter=lcovonly"
                                : has_runner("jest") ? "--coverage --coverageReporters=lcovonly"
                                                     : "";
    const std::string run = manager == "npm" ? "npx" : manager + " exec";
    if (options.empty()) {
        return fmt::format("{}\nnpx c8 --all --reporter=lcovonly {} test", install, manager);
    }
    if (build.has("nx.json") || build.has("turbo.json")) {
        return fmt::format("{}\n{} {} -- {}", install, run,
                           build.has("nx.json") ? "nx run-many -t test" : "turbo run test", options);
    }
    const bool runs_from_root =
        build.components.size() < 2 || !Build{build.tree, build.folder}.files_named("*est.config.*").empty();
    if (!runs_from_root) {
        const char* each = manager == "npm"    ? "npm test --workspaces --if-present --"
                           : manager == "pnpm" ? "pnpm --recursive test"
                                               : "yarn workspaces foreach --all run test";
        return fmt::format("{}\n{} {}", install, each, options);
    }
    return has_runner("vitest") ? fmt::format(
                                      "{}\n{} vitest run {} --reporter=default --reporter=junit "
                                      "--outputFile.junit=results/vitest.xml",
                                      install, run, options)
                                : fmt::format("{}\n{} jest {}", install, run, options);
}

std::string python_commands(const Build& build) {
    const char* start = build.has("uv.lock") ? "uv run --with pytest --with pytest-cov "
                        : build.has("poetry.lock")
                            ? "poetry install\npoetry run pip install pytest pytest-cov\npoetry run "
                            : "pip install -e . pytest pytest-cov\n";
    return fmt::format("{}pytest --cov=. --cov-report=xml:results/coverage.xml --junitxml=results/pytest.xml", start);
}

std::string jvm_commands(const Build& build, BuildSystem system) {
    const std::string keep_results = "\nfind . -name 'TEST-*.xml' -not -path './results/*' -exec cp {} results ';'";
    if (system == BuildSystem::maven) {
        return fmt::format("{0} -B {1}prepare-agent verify {1}report{2}", build.has("mvnw") ? "./mvnw" : "mvn",
                           "org.jacoco:jacoco-maven-plugin:", keep_results);
    }
    const bool has_kover = build.mentions("build.gradle.kts", "kover") || build.mentions("build.gradle", "kover");
    return fmt::format("{}{} test {}{}", has_kover ? "" : "# Needs the jacoco plugin, with reports.xml.required set.\n",
                       build.has("gradlew") ? "./gradlew" : "gradle", has_kover ? "koverXmlReport" : "jacocoTestReport",
                       keep_results);
}

std::string commands_for(const Build& build, BuildSystem system) {
    switch (system) {
        case BuildSystem::msbuild:
            return dotnet_commands(build);
        case BuildSystem::npm:
            return javascript_commands(build);
        case BuildSystem::python:
            return python_commands(build);
        case BuildSystem::maven:
        case BuildSystem::gradle:
            return jvm_commands(build, system);
        case BuildSystem::bundler:
            return fmt::format(
                "# Needs SimpleCov, with the formatter of simplecov-lcov or simplecov-cobertura.\n"
                "bundle install\nbundle exec {}",
                build.has(".rspec") ? "rspec" : "rake test");
        case BuildSystem::pub:
            return build.uses("flutter")
                       ? "flutter test --coverage"
                       : "dart pub global activate coverage\ndart pub global run coverage:test_with_coverage";
        default:
            return std::string(info(system).commands);
    }
}

/// The outermost folder above the manifest that holds one of its name, such as a workspace's root.
std::string build_folder_of(const std::string& manifest, BuildSystem system, const Tree& tree) {
    if (system == BuildSystem::msbuild || system == BuildSystem::bazel || system == BuildSystem::compile_commands) {
        return "";
    }
    const std::string_view name = system == BuildSystem::npm ? "package.json" : file_name(manifest);
    std::string_view outermost = parent_of(manifest);
    // Go's modules are built apart, even where one lies in another.
    for (std::string_view folder = outermost; !folder.empty() && system != BuildSystem::go;) {
        folder = parent_of(folder);
        const bool starts_gradle =
            tree.has(join_path(folder, "settings.gradle")) || tree.has(join_path(folder, "settings.gradle.kts"));
        outermost =
            tree.has(join_path(folder, name)) || (system == BuildSystem::gradle && starts_gradle) ? folder : outermost;
    }
    return std::string(outermost);
}

using Builds = std::map<std::pair<BuildSystem, std::string>, std::vector<const Component*>>;

Builds builds_in(const Tree& tree, const Discovery& discovery) {
    Builds builds;
    for (const Component& component : discovery.components) {
        const BuildSystem system = component.system == BuildSystem::nx ? BuildSystem::npm : component.system;
        builds[{system, build_folder_of(component.manifest, system, tree)}].push_back(&component);
    }
    std::erase_if(builds, [](const auto& build) { return std::ranges::none_of(build.second, &Component::required); });
    // These have no component until they are configured.
    for (const auto& [name, system] :
         {std::pair{"CMakeLists.txt", BuildSystem::cmake}, {"meson.build", BuildSystem::meson}}) {
        for (const Gap& gap : discovery.gaps) {
            if (file_name(gap.where.path) == name && (system == BuildSystem::cmake || builds.empty())) {
                builds[{system, std::string(parent_of(gap.where.path))}];
            }
        }
    }
    return builds;
}

/// What the commands write to `results` is copied to the root's.
std::string run_in(const std::string& folder, const std::string& commands) {
    if (!contains(commands, "results")) {
        return fmt::format("pushd {}\n{}\npopd", folder, commands);
    }
    return fmt::format(
        "pushd {0} && mkdir -p results\n{1}\npopd\nmkdir -p results/{0} && cp -r {0}/results/. results/{0}", folder,
        commands);
}

}  // namespace

Recipe recipe_for(const Tree& tree, const Discovery& discovery) {
    static const Regex result_option("junit|trx|xunit|testlog|TEST-");
    Recipe recipe{.commands = {"mkdir -p results"}};
    const Builds builds = builds_in(tree, discovery);
    for (const auto& [key, components] : builds) {
        const auto& [system, folder] = key;
        const std::string text = commands_for({tree, folder, components}, system);
        if (text.empty() || !(folder.empty() || is_plain(folder))) {
            continue;
        }
        const std::string steps = folder.empty() ? text : run_in(folder, text);
        const auto lines = split(steps, "\n");
        recipe.commands.insert(recipe.commands.end(), lines.begin(), lines.end());
        recipe.writes_results = recipe.writes_results || result_option.search(text);
        if (info(system).defines == SystemInfo::Defines::targets) {
            recipe.artifacts.push_back(join_path(folder, "build") + "/");
        } else if (system == BuildSystem::compile_commands) {
            recipe.artifacts.emplace_back("compile_commands.json");
        } else if (!contains(text, "results/") && !contains(text, "--collect")) {
            append(recipe.artifacts, {"'**/coverage*/'", "'**/coverage*.xml'", "'**/jacoco*/'", "'**/kover/'"});
        }
    }
    sort_unique(recipe.artifacts);
    if (recipe.commands.size() == 1) {
        recipe.commands.emplace_back(
            "echo 'Run the tests with coverage here, and write the report to results/.'; exit 1");
    }
    recipe.is_dotnet_alone = builds.size() == 1 && builds.begin()->first.first == BuildSystem::msbuild;
    return recipe;
}

}  // namespace covscope::audit
