#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include <fmt/core.h>

#include "gates/sets/differences.hpp"
#include "gates/sets/excuses.hpp"
#include "gates/sets/test_findings.hpp"
#include "gates/tests.hpp"

namespace covscope::gates {
namespace {

using definitions::Fate;

void report_changed_rows(const Cases& rows, Findings& findings) {
    TestRemarks remarks;
    for (const TestCase* row : rows) {
        remarks.push_back({.test = row,
                           .predicate = "ran with other parameters or under another display name",
                           .cause = {"its definition gives no fewer cases than in the baseline"}});
    }
    report_by_suite(Rule::parameters_changed, remarks, findings);
}

/// Takes the differences through the steps of history. What no step accounts for is left as an error.
class Account {
public:
    explicit Account(TestDifferences differences)
        : expected_(differences.expected),
          added_(differences.added.begin(), differences.added.end()),
          changed_rows_(std::move(differences.changed_rows)) {
        for (Shortfall& shortfall : differences.shortfalls) {
            TestRemarks remarks;
            for (const MissingCases& missing : shortfall.missing) {
                remarks.push_back({.test = missing.test, .count = missing.count, .predicate = "vanished"});
            }
            const std::size_t owed = shortfall.expected - shortfall.present;
            debts_.push_back({std::move(shortfall), std::move(remarks), owed});
        }
        for (const NewSkip& skip : differences.new_skips) {
            add_skip(*skip.test, *skip.skip);
        }
    }

    bool is_settled() const { return debts_.empty() && skips_.empty(); }

    /// `is_change` tells the change under review from the steps after it, which take in other people's edits.
    void apply(definitions::Edit edit, const std::string& subject, bool is_change) {
        spent_siblings_.clear();
        for (Debt& debt : debts_) {
            for (TestRemark& remark : debt.remarks) {
                settle(edit, subject, debt, remark);
            }
            std::erase_if(debt.remarks, [](const TestRemark& remark) { return remark.count == 0; });
        }
        std::erase_if(debts_, [](const Debt& debt) { return debt.owed == 0; });
        std::erase_if(skips_, [&](TestRemark& remark) {
            const Fate fate = edit.fate_of(*remark.test);
            remark.where = remark.where.path.empty() ? fate.where : remark.where;
            return is_change ? fate.edited : fate.skip_added;
        });
    }

    void report(const std::optional<Cause>& lacking, Waivers& waivers, Result& result) {
        TestRemarks vanished;
        for (Debt& debt : debts_) {
            for (std::size_t i = 0; i < debt.remarks.size() && debt.owed > 0; ++i) {
                TestRemark& remark = vanished.emplace_back(std::move(debt.remarks[i]));
                remark.count = std::min(remark.count, debt.owed);
                debt.owed -= remark.count;
            }
        }
        for (TestRemarks* remarks : {&vanished, &skips_}) {
            for (TestRemark& remark : *remarks) {
                remark.waiver = waiver_for(*remark.test, waivers);
                if (lacking) {
                    remark.cause = {remark.cause.why + (remark.cause.why.empty() ? "" : "; ") + lacking->why,
                                    lacking->fix};
                }
            }
        }
        report_by_suite(Rule::tests_vanished, vanished, result.findings);
        report_by_suite(Rule::newly_skipped, skips_, result.findings);
        report_by_suite(Rule::tests_removed, removed_, result.findings);
        report_changed_rows(changed_rows_, result.findings);
        result.counts.insert(result.counts.end(), {{"baseline", expected_},
                                                   {"added", added_.size()},
                                                   {"vanished", total_of(vanished)},
                                                   {"removed", total_of(removed_)},
                                                   {"newly_skipped", skips_.size()}});
        result.summary.push_back(fmt::format(
            "against a baseline of {}: {} added, {} vanished, {} removed or renamed, {} newly skipped",
            counted(expected_, "test"), added_.size(), total_of(vanished), total_of(removed_), skips_.size()));
    }

private:
    struct Debt {
        Shortfall shortfall;
        TestRemarks remarks;
        /// How many cases are still to be accounted for.
        std::size_t owed = 0;
    };

    static std::size_t total_of(const TestRemarks& remarks) {
        std::size_t total = 0;
        for (const TestRemark& remark : remarks) {
            total += remark.count;
        }
        return total;
    }

    void add_skip(const TestCase& test, const TestCase& skip) {
        skips_.push_back({.test = &test,
                          .predicate = "ran in the baseline and did not run now",
                          .cause = {"it is skipped with no edit to its file: " +
                                        (skip.reason.empty() ? "no reason given" : skip.reason),
                                    "provide what it needs in this job, or waive the test"}});
    }

    /// A test is still there if its definition gives a new name in its place: a computed title, or a display name.
    /// One that is skipped under that name is no such thing.
    bool take_new_sibling(const Fate& fate) {
        for (std::size_t& next = spent_siblings_[fate.siblings.data()]; next < fate.siblings.size();) {
            const TestCase* sibling = fate.siblings[next++];
            if (!sibling->is_skipped() && added_.erase(sibling) > 0) {
                return true;
            }
        }
        return false;
    }

    void settle(definitions::Edit& edit, const std::string& subject, Debt& debt, TestRemark& remark) {
        const TestCase& test = *remark.test;
        const Fate fate = edit.fate_of(test);
        while (!debt.shortfall.runs_elsewhere && std::min(remark.count, debt.owed) > 0 && take_new_sibling(fate)) {
            --remark.count;
            --debt.owed;
            changed_rows_.push_back(&test);
        }
        const bool target_dropped = debt.shortfall.runs_elsewhere && edit.drops_target(test.target);
        const Excuse excuse = target_dropped ? Excuse{remark.count, "drops the target framework " + test.target}
                                             : excuse_in(fate, debt.shortfall);
        // A later step takes in the earlier ones, so its excuse counts only as far as it goes beyond theirs.
        const std::size_t settled = debt.shortfall.expected - debt.shortfall.present - debt.owed;
        const std::size_t allowed = target_dropped ? excuse.count : excuse.count - std::min(excuse.count, settled);
        if (const std::size_t count = std::min({allowed, remark.count, debt.owed}); count > 0) {
            remark.count -= count;
            debt.owed -= count;
            removed_.push_back({.test = &test,
                                .count = count,
                                .predicate = "left the results",
                                .cause = {subject + " " + excuse.why}});
            if (!fate.successors.empty() && !test.is_skipped() &&
                std::ranges::all_of(fate.successors, &TestCase::is_skipped)) {
                add_skip(test, *fate.successors[0]);
            }
        }
        if (remark.cause.why.empty()) {
            remark.where = fate.moved_to.path.empty() ? fate.where : fate.moved_to;
            remark.cause = why_vanished(fate, debt.shortfall, test, subject);
        }
    }

    std::size_t expected_;
    std::unordered_set<const TestCase*> added_;
    /// How far each list of siblings has been searched.
    std::unordered_map<const TestCase* const*, std::size_t> spent_siblings_;
    Cases changed_rows_;
    std::vector<Debt> debts_;
    TestRemarks skips_;
    TestRemarks removed_;
};

}  // namespace

void compare_with_baseline(const TestRuns& runs, const TestRuns& baseline, const std::function<TestHistory()>& history,
                           Waivers& waivers, Result& result) {
    Account account(differences_between(baseline, runs));
    const TestHistory past = account.is_settled() ? TestHistory{} : history();
    for (const TestHistory::Step& step : past.steps) {
        if (!account.is_settled()) {
            account.apply(step.load(), step.name, step.is_change);
        }
    }
    account.report(past.lacking, waivers, result);
}

}  // namespace covscope::gates
