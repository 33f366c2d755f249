#include <string>

#include <fmt/core.h>

#include "base/text.hpp"
#include "rules/tests.hpp"

namespace covscope::rules {

Findings test_inputs(const tests::TestFacts& facts) {
    Findings findings;
    const auto add_unmatched = [&](const auto& arguments, std::string_view what) {
        for (const auto& [argument, cause] : arguments) {
            findings.push_back({.rule = Rule::no_results,
                                .message = fmt::format("{} matches no {}", excerpt(argument), what),
                                .cause = cause.why,
                                .fix = cause.fix});
        }
    };
    if (facts.idle_change == 0) {
        add_unmatched(facts.unmatched_results, "test result");
    }
    add_unmatched(facts.unmatched_baselines, "baseline");
    if (!facts.empty_baseline.empty()) {
        findings.push_back({.rule = Rule::no_tests,
                            .message = "0 tests ran in the baseline's " + counted(facts.empty_baseline.size(), "file"),
                            .where = {facts.empty_baseline[0]},
                            .cause = "against an empty baseline, no test could be found missing",
                            .fix = "take the baseline from a run of main in which tests ran"});
    }
    return findings;
}

}  // namespace covscope::rules
