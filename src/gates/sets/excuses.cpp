#include "gates/sets/excuses.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace covscope::gates {
namespace {

/// Some of its rows are left, under its own name or under others that its definition gives.
bool keeps_rows(const definitions::Fate& fate, const Shortfall& shortfall) {
    return shortfall.present > 0 ? shortfall.expected > fate.definitions
                                 : !fate.siblings.empty() && !shortfall.runs_elsewhere;
}

/// The baseline holds fewer cases than there were namesakes, and one that is left does not run: that may be the test.
bool may_be_a_namesake(const definitions::Fate& fate, const Shortfall& shortfall) {
    return shortfall.expected < fate.definitions && fate.namesake_idle;
}

}  // namespace

Excuse excuse_in(const definitions::Fate& fate, const Shortfall& shortfall) {
    if (fate.edited && !shortfall.job_is_certain && keeps_rows(fate, shortfall)) {
        return {shortfall.expected, fmt::format("edits {}, which defines its rows", fate.where.path)};
    }
    if (fate.lost == 0 || may_be_a_namesake(fate, shortfall)) {
        return {};
    }
    // Where namesakes share the name, each lost definition accounts for its own share of the cases.
    const std::size_t share = fate.lost * ((shortfall.expected + fate.definitions - 1) / fate.definitions);
    if (fate.moved_to.path.empty()) {
        return {share, "deletes or renames it in " + fate.where.path};
    }
    // A move alone takes no row away.
    return {fate.edited && !fate.successors.empty() ? share : std::min(share, fate.successors.size()),
            "moves or renames it, and it runs from " + fate.moved_to.path};
}

Cause focus_cause(const Location& focus) {
    return {fmt::format("the .only at {} silences the tests around it", focus.text()), "take the .only out"};
}

Cause why_vanished(const definitions::Fate& fate, const Shortfall& shortfall, const TestCase& test,
                   const std::string& subject, const Location& focus) {
    const auto or_waive = [](const std::string& fix) { return fix + "; if that is meant, waive the test"; };
    if (fate.unmarked) {
        return {fmt::format("{} leaves it in {}, and takes away what made it a test", subject, fate.where.path),
                "make it a test again, skip it with a reason, or delete it"};
    }
    if (fate.nested && fate.successors.empty()) {
        return {fmt::format("{} leaves it in {}, inside a function or another test, where the runner does not find it",
                            subject, fate.moved_to.path),
                "mend its indentation or the brackets above it"};
    }
    if (shortfall.runs_elsewhere) {
        return {fmt::format("it runs for another framework or assembly, but not for {}",
                            trim(test.target + " " + test.module)),
                "give the results of every assembly and target framework in one call"};
    }
    if (!fate.moved_to.path.empty() && fate.successors.empty()) {
        return {fmt::format("{} moves it to {}, and it did not run under the name that it has there", subject,
                            fate.moved_to.path),
                or_waive("make the runner find it in its new place")};
    }
    if (focus.line > 0) {
        return focus_cause(focus);
    }
    if (fate.where.path.empty()) {
        return {fmt::format("{} deletes no definition of it, and none was found", subject),
                or_waive("check the runner's folders and filters, and that the baseline is of this job")};
    }
    if (const std::size_t left = shortfall.present + fate.successors.size(); left > 0) {
        return {fmt::format("{} of its {} cases are left, and {} does not remove the others from {}", left,
                            shortfall.expected, subject, fate.where.path),
                or_waive("check where its parameter rows come from, and the runner's filters")};
    }
    if (fate.lost > 0) {
        return {fmt::format("{} deletes a test of this name, but another is left and did not run", subject),
                or_waive("have the runner record each test's file, and check its folders and filters")};
    }
    return {fmt::format("{} does not remove it from {}", subject, fate.where.path),
            or_waive("check the runner's folders and filters, and give all shards' results in one call")};
}

}  // namespace covscope::gates
