#include <algorithm>
#include <optional>
#include <set>
#include <unordered_set>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "definitions/outline.hpp"
#include "gates/sets/empty_results.hpp"
#include "gates/sets/job_tests.hpp"
#include "gates/tests.hpp"
#include "sources/scan.hpp"

namespace covscope::gates {
namespace {

bool is_named_in(const std::unordered_set<std::string>& modules, const Component& component) {
    return modules.contains(module_key(component.name)) ||
           std::ranges::any_of(component.binaries, [&](const std::string& binary) {
               return modules.contains(module_key(stem_of(binary)));
           });
}

bool is_built_only_sometimes(const std::string& path, const std::string& text) {
    // The scanner passes over Rust's tests, and so over the conditions on them.
    if (path.ends_with(".rs")) {
        static const Regex condition(R"(#!\[cfg\((?!test\))|#\[cfg\(all\(test,)");
        return condition.search(text);
    }
    const sources::SourceFacts facts = sources::scan(path, text);
    return facts.code == sources::Code::maybe && !facts.excluded;
}

/// A test that every build of the component holds.
std::optional<Location> test_in(const std::string& path, const Tree& tree) {
    const std::string text = definitions::has_outline(path) ? tree.read(path).value_or("") : "";
    for (const definitions::Definition& definition : definitions::outline_of(path, text)) {
        if (definition.marked && !definition.abstract) {
            return is_built_only_sometimes(path, text) ? std::nullopt : std::optional(definition.where);
        }
    }
    return std::nullopt;
}

std::optional<Location> first_test_of(const Component& component, const Tree& tree) {
    Strings paths = component.sources;
    for (const auto& [path, claim] : component.file_roles) {
        paths.push_back(path);
    }
    for (const std::string& path : paths) {
        if (auto where = component.conditional.contains(path) ? std::nullopt : test_in(path, tree)) {
            return where;
        }
    }
    return std::nullopt;
}

Finding suite_missing(const Component& component, const std::string& results, const Cause& cause, Waivers& waivers) {
    // The dot lets `Db.Tests.*`, which waives all of its tests, waive the suite too.
    const Waiver* waiver = waivers.for_test(component.name + ".");
    waiver = waiver != nullptr ? waiver : waivers.for_test(component.name);
    return waived({.rule = Rule::suite_missing,
                   .message = fmt::format("{} has tests, and 0 of them are in {}", component.name, results),
                   .where = {component.manifest},
                   .component = component.name,
                   .cause = cause.why,
                   .fix = fmt::format("{}, or waive test = \"{}.*\"", cause.fix, component.name)},
                  waiver != nullptr ? waiver : waivers.for_component(component));
}

}  // namespace

bool may_miss_suites(const TestRuns& runs) {
    return std::ranges::any_of(runs,
                               [](const TestRun& run) { return !run.module_systems.empty() || holds_no_test(run); });
}

Findings missing_suites(const TestRuns& runs, const Components& components, const Tree& tree,
                        const std::function<bool(const Component&)>& should_run, Waivers& waivers) {
    std::set<BuildSystem> systems;
    std::unordered_set<std::string> modules;
    for (const TestRun& run : runs) {
        systems.insert(run.module_systems.begin(), run.module_systems.end());
        for (const TestCase& test : run.cases) {
            if (test.kind != CaseKind::listed && !test.module.empty()) {
                modules.insert(module_key(test.module));
            }
        }
    }
    Findings findings;
    for (const Component& component : components) {
        if (!component.runs_tests || !systems.contains(component.system) || is_named_in(modules, component) ||
            !should_run(component)) {
            continue;
        }
        if (const auto where = first_test_of(component, tree)) {
            findings.push_back(suite_missing(component, counted(runs.size(), "result file"),
                                             {fmt::format("{} defines a test, and the results name only {}",
                                                          where->text(), counted(modules.size(), "other suite")),
                                              "run it and give all shards' results in one call"},
                                             waivers));
        }
    }
    for (const IdlePackage& idle : idle_packages(runs, components, tree)) {
        if (!systems.contains(idle.component->system) && should_run(*idle.component)) {
            findings.push_back(
                suite_missing(*idle.component, idle.run->path,
                              {idle.test.text() + " defines a test, and the runner found none in the package",
                               "check the folders and filters of its test run"},
                              waivers));
        }
    }
    return findings;
}

}  // namespace covscope::gates
