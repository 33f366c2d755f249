#include "tests/excuses.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace covscope::tests {
namespace {

/// Whether the test is parameterised and some of its cases still run, under their old names or under new ones.
bool keeps_rows(const definitions::TestEdit& test_edit, const Shortfall& shortfall) {
    return shortfall.present > 0 ? shortfall.expected > test_edit.definitions
                                 : !test_edit.siblings.empty() && !shortfall.runs_elsewhere;
}

/// Whether the edit may have deleted a different test with the same name, and not the missing one. That is possible if
/// several definitions had the name, and one of the remaining definitions did not run.
bool may_be_a_namesake(const definitions::TestEdit& test_edit, const Shortfall& shortfall) {
    return shortfall.expected < test_edit.definitions && test_edit.namesake_idle;
}

}  // namespace

RemovalExcuse excuse_in(const definitions::TestEdit& test_edit, const Shortfall& shortfall) {
    if (test_edit.edited && !shortfall.job_is_certain && keeps_rows(test_edit, shortfall)) {
        return {shortfall.expected, fmt::format("edits {}, which defines its rows", test_edit.where.path)};
    }
    if (test_edit.lost == 0 || may_be_a_namesake(test_edit, shortfall)) {
        return {};
    }
    // If several definitions share the name, assume that each produced an equal share of the cases. Each definition
    // that the edit removes then explains one share.
    const std::size_t share =
        test_edit.lost * ((shortfall.expected + test_edit.definitions - 1) / test_edit.definitions);
    if (test_edit.moved_to.path.empty()) {
        return {share, "deletes or renames it in " + test_edit.where.path};
    }
    // If the test moved and its code is unchanged, all its cases should still run. The move then explains only as many
    // missing cases as now run in the new place.
    return {test_edit.edited && !test_edit.successors.empty() ? share : std::min(share, test_edit.successors.size()),
            "moves or renames it, and it runs from " + test_edit.moved_to.path};
}

Cause focus_cause(const Location& focus) {
    return {fmt::format("the .only at {} silences the tests around it", focus.text()), "take the .only out"};
}

Cause why_vanished(const definitions::TestEdit& test_edit, const Shortfall& shortfall, const TestCase& test,
                   const std::string& subject, const Location& focus) {
    const auto or_waive = [](const std::string& fix) { return fix + "; if that is intended, waive the test"; };
    if (test_edit.unmarked) {
        return {fmt::format("{} leaves it in {}, and removes the attribute or name that made it a test", subject,
                            test_edit.where.path),
                "make it a test again, skip it with a reason, or delete it"};
    }
    if (test_edit.nested && test_edit.successors.empty()) {
        return {fmt::format("{} leaves it in {}, inside a function or another test, where the runner does not find it",
                            subject, test_edit.moved_to.path),
                "fix its indentation or the brackets above it"};
    }
    if (shortfall.runs_elsewhere) {
        return {fmt::format("it runs for another framework or assembly, but not for {}",
                            trim(test.target + " " + test.module)),
                "give the results of every assembly and target framework in one call"};
    }
    if (!test_edit.moved_to.path.empty() && test_edit.successors.empty()) {
        return {fmt::format("{} moves it to {}, and it did not run under the name that it has there", subject,
                            test_edit.moved_to.path),
                or_waive("make the runner find it in its new place")};
    }
    if (focus.line > 0) {
        return focus_cause(focus);
    }
    if (test_edit.where.path.empty()) {
        return {fmt::format("{} deletes no definition of the test, and none was found in the sources", subject),
                or_waive("check the runner's folders and filters, and that the baseline is of this job")};
    }
    if (const std::size_t left = shortfall.present + test_edit.successors.size(); left > 0) {
        return {fmt::format("{} of its {} cases are left, and {} does not remove the others from {}", left,
                            shortfall.expected, subject, test_edit.where.path),
                or_waive("check where its parameter rows come from, and the runner's filters")};
    }
    if (test_edit.lost > 0) {
        return {fmt::format("{} deletes a test of this name, but another is left and did not run", subject),
                or_waive("have the runner record each test's file, and check its folders and filters")};
    }
    return {fmt::format("{} does not remove it from {}", subject, test_edit.where.path),
            or_waive("check the runner's folders and filters, and give all shards' results in one call")};
}

}  // namespace covscope::tests
