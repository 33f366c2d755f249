#include <algorithm>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "gates/sets/differences.hpp"
#include "gates/sets/excuses.hpp"
#include "gates/sets/new_skips.hpp"
#include "gates/sets/test_findings.hpp"
#include "gates/tests.hpp"

namespace covscope::gates {
namespace {

using definitions::TestEdit;

void report_changed_rows(const Cases& rows, Findings& findings) {
    TestRemarks remarks;
    for (const TestCase* row : rows) {
        remarks.push_back({.test = row,
                           .predicate = "ran with other parameters or under another display name",
                           .cause = {"its definition gives no fewer cases than in the baseline"}});
    }
    report_by_suite(Rule::parameters_changed, remarks, findings);
}

/// One finding stands for all that no waiver covers, since they have one cause.
void report_lost_job(TestRemarks remarks, Findings& findings) {
    const auto waived =
        std::stable_partition(remarks.begin(), remarks.end(), [](const auto& each) { return each.waiver == nullptr; });
    report_by_suite(Rule::tests_vanished, {waived, remarks.end()}, findings);
    remarks.erase(waived, remarks.end());
    if (!remarks.empty()) {
        findings.push_back(
            {.rule = Rule::tests_vanished,
             .message = fmt::format("a whole job is missing, with {} such as {}", counted(total_of(remarks), "test"),
                                    remarks[0].test->name),
             .name = remarks[0].test->name,
             .cause = "every test of their suites ran fewer times than in the baseline, as when a matrix loses a job",
             .fix = "give the results of every job in one call; if the job was dropped, take it out of the baseline"});
    }
}

/// What is left of a test's name without its suite.
std::string_view own_name(const TestCase& test) {
    return std::string_view(test.name).substr(test.name.starts_with(test.suite) ? test.suite.size() : 0);
}

/// Takes the differences through the steps of history. What no step accounts for is left as an error.
class Account {
public:
    explicit Account(TestDifferences differences)
        : expected_(differences.expected),
          ran_(differences.ran),
          still_skipped_(differences.still_skipped),
          added_(differences.added.begin(), differences.added.end()),
          changed_rows_(std::move(differences.changed_rows)) {
        for (Shortfall& shortfall : differences.shortfalls) {
            TestRemarks remarks;
            for (const MissingCases& missing : shortfall.missing) {
                remarks.push_back({.test = missing.test, .count = missing.count, .predicate = "vanished"});
            }
            const std::size_t open = shortfall.expected - shortfall.present;
            unaccounted_.push_back({std::move(shortfall), std::move(remarks), open});
        }
        for (const NewSkip& skip : differences.new_skips) {
            skips_.add(skip);
        }
        for (const auto& [test, where] : differences.shadowed) {
            shadowed_.push_back({.test = test,
                                 .predicate = "vanished",
                                 .where = where,
                                 .cause = {"the change leaves a later function or class of the same name in " +
                                               where.path + ", and only that one runs",
                                           "give each its own name, or delete one"}});
        }
    }

    bool is_settled() const { return unaccounted_.empty() && skips_.all_explained(); }

    /// `skip_level` is that of a skip which the edit adds.
    void apply(definitions::Edit edit, const std::string& subject, Level skip_level) {
        spent_siblings_.clear();
        skips_among_.clear();
        for (Unaccounted& cases : unaccounted_) {
            for (TestRemark& remark : cases.remarks) {
                settle(edit, subject, cases, remark);
            }
            std::erase_if(cases.remarks, [](const TestRemark& remark) { return remark.count == 0; });
        }
        std::erase_if(unaccounted_, [](const Unaccounted& cases) { return cases.open == 0; });
        for (const TestRemark& deleted : skips_.apply(edit, subject, skip_level)) {
            add_removed(*deleted.test, deleted.count, subject + " deletes or renames it in " + deleted.where.path);
        }
    }

    void report(const std::optional<Cause>& lacking, Waivers& waivers, Result& result) {
        TestRemarks vanished;
        TestRemarks of_lost_job;
        for (Unaccounted& cases : unaccounted_) {
            for (std::size_t i = 0; i < cases.remarks.size() && cases.open > 0; ++i) {
                TestRemark& remark =
                    (cases.shortfall.in_lost_job ? of_lost_job : vanished).emplace_back(std::move(cases.remarks[i]));
                remark.count = std::min(remark.count, cases.open);
                cases.open -= remark.count;
            }
        }
        add_lacking(lacking, vanished);
        append(vanished, std::move(shadowed_));
        add_waivers(waivers, vanished);
        add_waivers(waivers, of_lost_job);
        const std::size_t gone = total_of(vanished) + total_of(of_lost_job);
        report_lost_job(std::move(of_lost_job), result.findings);
        report_by_suite(Rule::tests_vanished, vanished, result.findings);
        const std::size_t newly_skipped = skips_.report(lacking, waivers, result.findings);
        report_by_suite(Rule::tests_removed, removed_, result.findings);
        report_changed_rows(changed_rows_, result.findings);
        result.counts.insert(result.counts.end(), {{"baseline", expected_},
                                                   {"ran", ran_},
                                                   {"still_skipped", still_skipped_},
                                                   {"added", added_.size()},
                                                   {"vanished", gone},
                                                   {"removed", total_of(removed_)},
                                                   {"newly_skipped", newly_skipped}});
        result.summary.push_back(
            fmt::format("against a baseline of {}: {} added, {} vanished, {} removed or renamed, {} newly skipped",
                        counted(expected_, "test"), added_.size(), gone, total_of(removed_), newly_skipped));
    }

private:
    /// A test that has fewer cases than it should.
    struct Unaccounted {
        Shortfall shortfall;
        TestRemarks remarks;
        /// How many cases are still to be accounted for.
        std::size_t open = 0;
    };

    /// The skipped ones among the current tests that one definition gives.
    struct SkippedRows {
        std::unordered_map<std::string_view, const TestCase*> by_own_name;
        /// There are no others, and the baseline has none of them.
        bool are_all_and_new = true;
    };

    void add_removed(const TestCase& test, std::size_t count, std::string why) {
        removed_.push_back({.test = &test, .count = count, .predicate = "left the results", .cause = {std::move(why)}});
    }

    /// The skip that the test has become among these, or null.
    const TestCase* skip_among(TestEdit::Tests tests, const TestCase& test) {
        if (tests.empty() || test.is_skipped()) {
            return nullptr;
        }
        const auto [entry, is_new] = skips_among_.try_emplace(tests.data());
        SkippedRows& rows = entry->second;
        for (const TestCase* row : is_new ? tests : TestEdit::Tests{}) {
            const bool is_new_skip = row->is_skipped() && added_.contains(row);
            rows.are_all_and_new &= is_new_skip;
            if (is_new_skip) {
                rows.by_own_name.emplace(own_name(*row), row);
            }
        }
        const auto own = rows.by_own_name.find(own_name(test));
        return own != rows.by_own_name.end() ? own->second : rows.are_all_and_new ? tests[0] : nullptr;
    }

    /// A test is still there if its definition gives a new name in its place: a computed title, or a display name.
    bool take_new_sibling(const TestEdit& test_edit, const TestCase& test) {
        for (std::size_t& next = spent_siblings_[test.is_skipped()][test_edit.siblings.data()];
             next < test_edit.siblings.size();) {
            const TestCase* sibling = test_edit.siblings[next++];
            if ((test.is_skipped() || !sibling->is_skipped()) && added_.erase(sibling) > 0) {
                ++(sibling->is_skipped() ? still_skipped_ : ran_);
                return true;
            }
        }
        return false;
    }

    /// Accounts for as many of the remark's cases as it can, up to `most`, and gives their number.
    static std::size_t take(Unaccounted& cases, TestRemark& remark, std::size_t most) {
        const std::size_t count = std::min({most, remark.count, cases.open});
        remark.count -= count;
        cases.open -= count;
        return count;
    }

    void settle_under_new_names(const TestEdit& test_edit, Unaccounted& cases, TestRemark& remark) {
        const TestCase& test = *remark.test;
        const TestCase* skip = skip_among(test_edit.siblings, test);
        while (std::min(remark.count, cases.open) > 0 && take_new_sibling(test_edit, test)) {
            take(cases, remark, 1);
            changed_rows_.push_back(&test);
        }
        if (const std::size_t count = skip != nullptr ? take(cases, remark, remark.count) : 0; count > 0) {
            skips_.add({&test, skip}, count);
            added_.erase(skip);
        }
    }

    void settle(definitions::Edit& edit, const std::string& subject, Unaccounted& cases, TestRemark& remark) {
        const TestCase& test = *remark.test;
        const TestEdit test_edit = edit.test_edit_of(test);
        Shortfall& shortfall = cases.shortfall;
        if (!shortfall.runs_elsewhere) {
            settle_under_new_names(test_edit, cases, remark);
        }
        // Namesakes are repeats too.
        shortfall.in_lost_job &= test_edit.definitions < shortfall.expected;
        const bool target_dropped = shortfall.runs_elsewhere && edit.drops_target(test.target);
        const Excuse excuse = target_dropped ? Excuse{remark.count, "drops the target framework " + test.target}
                                             : excuse_in(test_edit, shortfall);
        // A later step takes in the earlier ones, so its excuse counts only as far as it goes beyond theirs.
        const std::size_t settled = shortfall.expected - shortfall.present - cases.open;
        const std::size_t allowed = target_dropped ? excuse.count : excuse.count - std::min(excuse.count, settled);
        if (const std::size_t count = take(cases, remark, allowed); count > 0) {
            const TestCase* skip =
                test_edit.disabled && !test.is_skipped() ? &test : skip_among(test_edit.successors, test);
            if (skip != nullptr && !target_dropped) {
                skips_.add({&test, skip}, count);
            } else {
                add_removed(test, count, subject + " " + excuse.why);
            }
        }
        if (remark.cause.why.empty() && remark.count > 0) {
            remark.where = test_edit.moved_to.path.empty() ? test_edit.where : test_edit.moved_to;
            remark.cause = why_vanished(test_edit, shortfall, test, subject, edit.focus_near(remark.where.path));
        }
    }

    std::size_t expected_;
    std::size_t ran_;
    std::size_t still_skipped_;
    std::unordered_set<const TestCase*> added_;
    /// How far each list of siblings has been searched, for tests that ran and for skipped ones.
    std::unordered_map<bool, std::unordered_map<const TestCase* const*, std::size_t>> spent_siblings_;
    std::unordered_map<const TestCase* const*, SkippedRows> skips_among_;
    Cases changed_rows_;
    std::vector<Unaccounted> unaccounted_;
    NewSkips skips_;
    TestRemarks shadowed_;
    TestRemarks removed_;
};

}  // namespace

void compare_with_baseline(const TestRuns& runs, const TestRuns& baseline, const std::function<TestHistory()>& history,
                           Waivers& waivers, Result& result, const definitions::ShadowedTests& shadowed) {
    Account account(differences_between(baseline, runs, shadowed));
    const TestHistory past = account.is_settled() ? TestHistory{} : history();
    // What the change itself does not add is other people's, and no warning of its own.
    Level skip_level = Level::warning;
    for (const TestHistory::Step& step : past.steps) {
        if (!account.is_settled()) {
            account.apply(step.load(), step.name, skip_level);
        }
        skip_level = step.is_change ? Level::note : skip_level;
    }
    account.report(past.lacking, waivers, result);
}

}  // namespace covscope::gates
