// Rules that report required components which are in no report, or which never ran.
#include <memory>

#include <fmt/core.h>

#include "model/systems.hpp"
#include "rules/coverage.hpp"
#include "rules/subjects.hpp"

namespace covscope::rules {
namespace {

Subject subject_in_run(const coverage::ComponentFacts& facts, bool is_untouched) {
    Subject subject = subject_of(*facts.component);
    subject.is_untouched = is_untouched;
    if (facts.at_base != nullptr && facts.at_base->required) {
        subject.at_base = std::make_shared<Subject>(subject_of(*facts.at_base));
    }
    return subject;
}

Finding absent_component(const coverage::ComponentFacts& facts, const coverage::CoverageFacts& run) {
    const Component& component = *facts.component;
    const bool is_old = run.is_of_change() && !facts.newly_dropped_at && !facts.is_newly_required;
    const char* deed = facts.newly_dropped_at    ? ", and this change makes the filters drop it"
                       : facts.is_newly_required ? ", and this change makes it code that must be measured"
                                                 : "";
    return about(subject_in_run(facts, is_old), facts.cause,
                 {.rule = Rule::component_absent,
                  .level = is_old ? Level::warning : Level::error,
                  .message = fmt::format("{} has {} in {}{}", component.name, counted(0, info(component.system).unit),
                                         counted(run.reports.count, "report"), deed),
                  .where = facts.newly_dropped_at.value_or(Location{component.manifest})});
}

Finding idle_component(const coverage::ComponentFacts& facts, const coverage::CoverageFacts& run) {
    const Component& component = *facts.component;
    const bool is_fault = facts.is_changed && component.has_tests;
    const Cause cause = component.has_tests ? Cause{"it has tests of its own, and none that executes it ran",
                                                    "check that its tests ran, and that no filter or skip stops them"}
                                            : Cause{"no test that ran executes it", "add a test that does"};
    return about(subject_in_run(facts, run.is_of_change() && !facts.is_changed), cause,
                 {.rule = Rule::component_never_ran,
                  .level = is_fault ? Level::error : Level::warning,
                  .message = fmt::format("{} {}is measured, but none of its {} has a hit", component.name,
                                         is_fault ? "changed and " : "", counted(facts.measure.lines, "line"))});
}

}  // namespace

Findings of_components(const coverage::CoverageFacts& facts) {
    Findings findings;
    for (const coverage::ComponentFacts& component : facts.components) {
        if (component.is_absent) {
            findings.push_back(absent_component(component, facts));
        }
    }
    for (const coverage::ComponentFacts& component : facts.components) {
        if (component.never_ran) {
            findings.push_back(idle_component(component, facts));
        }
    }
    return findings;
}

}  // namespace covscope::rules
