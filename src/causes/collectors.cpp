#include "causes/collectors.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "model/systems.hpp"
#include "sources/language.hpp"

namespace covscope::causes {
namespace {

using sources::Trait;

/// A component is taken to be in the language of its first source.
const std::string& first_source_of(const Component& component) {
    return component.sources.empty() ? component.manifest : component.sources.front();
}

bool has_trait(const Component& component, Trait trait) {
    return !component.sources.empty() && sources::has_trait(first_source_of(component), trait);
}

/// Whether the component builds a program or shared library. llvm-cov reports such a component only if that binary is
/// passed to it. A static library needs no such step, since its code is part of each program that links it.
bool is_a_binary_of_its_own(const Component& component) {
    return !component.binaries.empty() && !one_of(extension_of(component.binaries.front()), {".a", ".lib"});
}

/// The test project's dependency on a coverage collector's package, or null. Without such a package, the project writes
/// no report.
const Dependency* collector_package_of(const Component& test) {
    return first_that(test.facts.packages, [](const Dependency& package) {
        return one_of(lower(package.name), {"coverlet.collector", "coverlet.msbuild", "coverlet.mtp",
                                            "microsoft.testing.extensions.codecoverage", "altcover"});
    });
}

}  // namespace

CollectorCauses::CollectorCauses(const coverage::Ownership& ownership)
    : ownership_(ownership),
      evidence_(ownership.scope().evidence),
      references_(ownership.components()),
      tested_(references_.reached_from(Role::test)),
      is_from_gcovr_(std::ranges::any_of(evidence_.reports, [](const ReportFacts& report) {
          return report.content->producer == Report::Producer::gcovr;
      })) {}

std::optional<Cause> CollectorCauses::untested(const Component& component) const {
    if (tested_.contains(component.key()) || component.system == BuildSystem::declared) {
        return std::nullopt;
    }
    switch (info(component.system).defines) {
        case SystemInfo::Defines::projects:
            return Cause{"no test project references it",
                         fmt::format("add a ProjectReference to {} in a test project, and a test that loads it",
                                     component.manifest)};
        case SystemInfo::Defines::targets:
            // gcovr lists all code that was built, whether or not it ran, so with gcovr a lack of tests cannot be the
            // cause.
            return component.facts.has_tests || is_from_gcovr_
                       ? std::nullopt
                       : std::optional(Cause{"no test target links it", advice_for(component)});
        case SystemInfo::Defines::packages:
            break;
    }
    return component.has_tests || has_trait(component, Trait::instrumented_when_compiled)
               ? std::nullopt
               : std::optional(Cause{"it has no tests of its own, and no other tests' report lists it",
                                     "give it a test and run that with coverage, or waive it"});
}

std::optional<Cause> CollectorCauses::uncollected(const Component& component) const {
    if (!test_projects_) {
        test_projects_.emplace();
        for (const Component& test : ownership_.components()) {
            if (test.managed && test.runs_tests) {
                test_projects_->push_back({&test, collector_package_of(test), references_.reached_from({&test})});
            }
        }
    }
    const TestProject* with = nullptr;
    const TestProject* without = nullptr;
    const std::string key = component.key();
    for (const TestProject& test : *test_projects_) {
        if (test.loads.contains(key) && test.collector != nullptr) {
            return std::nullopt;
        }
        without = without == nullptr && test.loads.contains(key) ? &test : without;
        with = with == nullptr && test.collector != nullptr ? &test : with;
    }
    if (with == nullptr || without == nullptr) {
        return std::nullopt;
    }
    return Cause{fmt::format("{} tests it, but lacks the package {} that {} has, and so most likely wrote no report",
                             without->project->name, with->collector->name, with->project->name),
                 fmt::format("add a PackageReference to {} in {}", with->collector->name, without->project->manifest)};
}

std::optional<Cause> CollectorCauses::unreported(const Component& component) const {
    if (component.uses_llvm_cov && is_a_binary_of_its_own(component)) {
        return Cause{
            "llvm-cov reports only the binaries that it is given, and no report has " + component.binaries.front(),
            "pass -object with the path of " + component.binaries.front() + " to llvm-cov export"};
    }
    if (has_trait(component, Trait::instrumented_when_compiled)) {
        return is_from_gcovr_ ? std::optional(Cause{"gcovr found no .gcno file of it", advice_for(component)})
                              : std::nullopt;
    }
    if (component.managed) {
        return Cause{"a test project references it, so most likely no measured run loaded its assembly",
                     "check that those tests ran with coverage, that one of them uses it, and that their report is "
                     "among those given"};
    }
    if (const ReportFacts* report = report_inside(component)) {
        return Cause{report->row.path + " lies in its folder, but holds none of its sources",
                     "have its tests load the sources and not a built copy, or turn on source maps"};
    }
    if (component.has_tests && component.system != BuildSystem::declared) {
        return Cause{"it has tests, but they wrote no report that is among those given",
                     "check that its tests started and passed, since many runners write no report after a failure, "
                     "and that they ran with coverage"};
    }
    return std::nullopt;
}

std::optional<Cause> CollectorCauses::unlisted(const Component& owner, const std::string& path) const {
    const std::string folder(parent_of(path));
    if (sources::has_trait(path, Trait::needs_package_marker) && !folder.empty() &&
        !ownership_.scope().index.tree().has(folder + "/__init__.py") && !holds_a_file_beside(path)) {
        return Cause{folder + " has no __init__.py, and coverage.py does not search such a folder",
                     "add that file, set include_namespace_packages = true under [report], or import it in a test"};
    }
    if (sources::has_trait(path, Trait::measured_by_package) && !holds_a_file_beside(path)) {
        return Cause{"no report holds its package, which go test lists only if it is tested or named",
                     advice_for(owner)};
    }
    const bool lists_what_loads =
        sources::has_trait(path, Trait::unloaded_files_go_unlisted) ||
        (sources::has_trait(path, Trait::instrumented_when_compiled) && !is_from_gcovr_ && !sources::is_header(path));
    if (lists_what_loads && !lists_unloaded_files(owner)) {
        return Cause{"no test loads it, and the reports list only files that ran", advice_for(owner)};
    }
    return std::nullopt;
}

std::string CollectorCauses::advice_for(const Component& component) const {
    const bool is_native = has_trait(component, Trait::instrumented_when_compiled);
    if (is_native && is_from_gcovr_) {
        return "build it before gcovr runs, in a folder that gcovr searches";
    }
    if (is_native && component.uses_llvm_cov) {
        return "use it in a test, and pass each binary that holds it to llvm-cov with -object";
    }
    if (has_trait(component, Trait::can_list_unloaded_files) && lists_unloaded_files(component)) {
        return "the reports list other files that never ran, so check which folders the collector is given";
    }
    if (is_native) {
        return "run it in a test, or have lcov list code that never ran with --initial";
    }
    return has_trait(component, Trait::collector_varies_by_runner) ? script_advice(component)
                                                                   : std::string(info(component.system).advice);
}

std::string CollectorCauses::script_advice(const Component& component) const {
    constexpr auto settings =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"vitest", "Vitest's coverage.include"},
                                                                      {"jest", "Jest's collectCoverageFrom"},
                                                                      {"c8", "c8's --all"},
                                                                      {"nyc", "nyc's --all"}});
    // Look for the test runner in the package's own dependencies first, and then in the packages above it, since a
    // workspace's root often declares the runner for all of its packages.
    for (const bool is_own : {true, false}) {
        for (const Component& holder : ownership_.components()) {
            for (const auto& [runner, setting] : settings) {
                if ((is_own ? &holder == &component : is_under(component.manifest, parent_of(holder.manifest))) &&
                    std::ranges::count(holder.facts.packages, runner, &Dependency::name) > 0) {
                    return fmt::format("load it in a test, or list unloaded files too with {}", setting);
                }
            }
        }
    }
    return std::string(info(BuildSystem::npm).advice);
}

bool CollectorCauses::lists_unloaded_files(const Component& component) const {
    if (!families_with_unloaded_files_) {
        families_with_unloaded_files_.emplace();
        for (const std::string& path : evidence_.files.paths()) {
            if (evidence_.holds(path) && !sources::is_header(path) &&
                lines_in(evidence_.files[path]).count_hit() == 0) {
                families_with_unloaded_files_->insert(sources::family_of(path));
            }
        }
    }
    return families_with_unloaded_files_->contains(sources::family_of(first_source_of(component)));
}

bool CollectorCauses::holds_a_file_beside(const std::string& path) const {
    return std::ranges::any_of(ownership_.scope().index.tree().under(parent_of(path)), [&](const std::string& other) {
        return parent_of(other) == parent_of(path) && evidence_.holds(other);
    });
}

const ReportFacts* CollectorCauses::report_inside(const Component& component) const {
    const std::string_view folder = parent_of(component.manifest);
    const auto found = std::ranges::find_if(evidence_.reports, [&](const ReportFacts& report) {
        return !folder.empty() && is_under(report.row.path, folder);
    });
    return found == evidence_.reports.end() ? nullptr : &*found;
}

}  // namespace covscope::causes
