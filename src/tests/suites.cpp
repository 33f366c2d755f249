#include "tests/suites.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <unordered_set>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "definitions/outline.hpp"
#include "sources/scan.hpp"
#include "tests/empty_results.hpp"
#include "tests/job_tests.hpp"

namespace covscope::tests {
namespace {

bool is_named_in(const std::unordered_set<std::string>& modules, const Component& component) {
    return modules.contains(module_key(component.name)) ||
           std::ranges::any_of(component.binaries, [&](const std::string& binary) {
               return modules.contains(module_key(stem_of(binary)));
           });
}

bool is_built_only_sometimes(const std::string& path, const std::string& text) {
    // Search a Rust file directly for a `cfg` condition on its tests, since `sources::scan` ignores Rust test code.
    if (path.ends_with(".rs")) {
        static const Regex condition(R"(#!\[cfg\((?!test\))|#\[cfg\(all\(test,)");
        return condition.search(text);
    }
    const sources::SourceFacts facts = sources::scan(path, text);
    return facts.code == sources::Code::maybe && !facts.excluded;
}

/// The location of a test in this file, unless the file has none or is compiled only under a condition.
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

}  // namespace

bool may_miss_suites(const TestRuns& runs) {
    return std::ranges::any_of(runs,
                               [](const TestRun& run) { return !run.module_systems.empty() || holds_no_test(run); });
}

SuiteFacts missing_suites(const TestRuns& runs, const Components& components, const Tree& tree,
                          const std::function<bool(const Component&)>& should_run) {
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
    SuiteFacts facts{.named = modules.size()};
    for (const Component& component : components) {
        if (!component.runs_tests || !systems.contains(component.system) || is_named_in(modules, component) ||
            !should_run(component)) {
            continue;
        }
        if (const auto where = first_test_of(component, tree)) {
            facts.missing.push_back({component.name, component.manifest, *where});
        }
    }
    for (const IdlePackage& idle : idle_packages(runs, components, tree)) {
        if (!systems.contains(idle.component->system) && should_run(*idle.component)) {
            facts.missing.push_back({idle.component->name, idle.component->manifest, idle.test, idle.run});
        }
    }
    return facts;
}

}  // namespace covscope::tests
