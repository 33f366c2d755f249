#include "tests/baseline.hpp"

#include <algorithm>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "tests/differences.hpp"
#include "tests/excuses.hpp"
#include "tests/new_skips.hpp"

namespace covscope::tests {
namespace {

using definitions::TestEdit;

/// The test's name without its suite.
std::string_view own_name(const TestCase& test) {
    return std::string_view(test.name).substr(test.name.starts_with(test.suite) ? test.suite.size() : 0);
}

/// Tracks the baseline's tests that are missing or newly skipped. `apply` is called with one git diff after another, to
/// see whether the edits in that diff explain them.
class Account {
public:
    explicit Account(TestDifferences differences)
        : facts_{.expected = differences.expected,
                 .ran = differences.ran,
                 .still_skipped = differences.still_skipped,
                 .changed_rows = std::move(differences.changed_rows)},
          added_(differences.added.begin(), differences.added.end()) {
        for (Shortfall& shortfall : differences.shortfalls) {
            TestRemarks remarks;
            for (const MissingCases& missing : shortfall.missing) {
                remarks.push_back({.test = missing.test, .count = missing.count});
            }
            const std::size_t open = shortfall.expected - shortfall.present;
            unaccounted_.push_back({std::move(shortfall), std::move(remarks), open});
        }
        for (const NewSkip& skip : differences.new_skips) {
            skips_.add(skip);
        }
        for (const auto& [test, where] : differences.shadowed) {
            facts_.shadowed.push_back({.test = test,
                                       .where = where,
                                       .cause = {"the change leaves a later function or class of the same name in " +
                                                     where.path + ", and only that one runs",
                                                 "give each its own name, or delete one"}});
        }
    }

    bool is_complete() const { return unaccounted_.empty() && skips_.all_explained(); }

    void apply(definitions::Edit edit, const std::string& subject, bool is_by_others) {
        spent_siblings_.clear();
        skips_among_.clear();
        for (Unaccounted& cases : unaccounted_) {
            for (TestRemark& remark : cases.remarks) {
                account_for(edit, subject, cases, remark);
            }
            std::erase_if(cases.remarks, [](const TestRemark& remark) { return remark.count == 0; });
        }
        std::erase_if(unaccounted_, [](const Unaccounted& cases) { return cases.open == 0; });
        for (const TestRemark& deleted : skips_.apply(edit, subject, is_by_others)) {
            add_removed(*deleted.test, deleted.count, subject + " deletes or renames it in " + deleted.where.path);
        }
    }

    /// Gives the final facts. A missing test that no step has explained counts as vanished.
    TestBaselineFacts close() && {
        for (Unaccounted& cases : unaccounted_) {
            TestRemarks& vanished = cases.shortfall.in_lost_job ? facts_.of_lost_job : facts_.unexplained;
            for (std::size_t i = 0; i < cases.remarks.size() && cases.open > 0; ++i) {
                TestRemark& remark = vanished.emplace_back(std::move(cases.remarks[i]));
                remark.count = std::min(remark.count, cases.open);
                cases.open -= remark.count;
            }
        }
        facts_.added = added_.size();
        facts_.skips = std::move(skips_).close();
        return std::move(facts_);
    }

private:
    /// A test that has fewer cases than in the baseline, and whose missing cases are not all explained yet.
    struct Unaccounted {
        Shortfall shortfall;
        TestRemarks remarks;
        /// How many cases are still to be accounted for.
        std::size_t open = 0;
    };

    /// The newly skipped cases of one test definition. These cases are skipped now, and the baseline does not have
    /// them.
    struct SkippedRows {
        std::unordered_map<std::string_view, const TestCase*> by_own_name;
        /// All tests from the definition are skipped, and none of them is in the baseline.
        bool are_all_and_new = true;
    };

    void add_removed(const TestCase& test, std::size_t count, std::string why) {
        facts_.removed.push_back({.test = &test, .count = count, .cause = {std::move(why)}});
    }

    /// The newly skipped case among `tests` that corresponds to the baseline's `test`, or null.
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

    /// Checks whether the missing test was only renamed, as when its computed title or `DisplayName` attribute changes.
    /// If so, pairs it with an added test from the same definition. Returns false if no suitable added test is left.
    bool take_new_sibling(const TestEdit& test_edit, const TestCase& test) {
        for (std::size_t& next = spent_siblings_[test.is_skipped()][test_edit.siblings.data()];
             next < test_edit.siblings.size();) {
            const TestCase* sibling = test_edit.siblings[next++];
            if ((test.is_skipped() || !sibling->is_skipped()) && added_.erase(sibling) > 0) {
                ++(sibling->is_skipped() ? facts_.still_skipped : facts_.ran);
                return true;
            }
        }
        return false;
    }

    /// Marks up to `most` of the remark's missing cases as explained, and returns how many it marked.
    static std::size_t take(Unaccounted& cases, TestRemark& remark, std::size_t most) {
        const std::size_t count = std::min({most, remark.count, cases.open});
        remark.count -= count;
        cases.open -= count;
        return count;
    }

    void find_under_new_names(const TestEdit& test_edit, Unaccounted& cases, TestRemark& remark) {
        const TestCase& test = *remark.test;
        const TestCase* skip = skip_among(test_edit.siblings, test);
        while (std::min(remark.count, cases.open) > 0 && take_new_sibling(test_edit, test)) {
            take(cases, remark, 1);
            facts_.changed_rows.push_back(&test);
        }
        if (const std::size_t count = skip != nullptr ? take(cases, remark, remark.count) : 0; count > 0) {
            skips_.add({&test, skip}, count);
            added_.erase(skip);
        }
    }

    void account_for(definitions::Edit& edit, const std::string& subject, Unaccounted& cases, TestRemark& remark) {
        const TestCase& test = *remark.test;
        const TestEdit test_edit = edit.test_edit_of(test);
        Shortfall& shortfall = cases.shortfall;
        if (!shortfall.runs_elsewhere) {
            find_under_new_names(test_edit, cases, remark);
        }
        // Missing cases suggest a lost CI matrix job only if one test ran in several jobs. If the name has a separate
        // definition for each of its baseline cases, those cases were different tests, not repeats.
        shortfall.in_lost_job &= test_edit.definitions < shortfall.expected;
        const bool target_dropped = shortfall.runs_elsewhere && edit.drops_target(test.target);
        const RemovalExcuse excuse = target_dropped
                                         ? RemovalExcuse{remark.count, "drops the target framework " + test.target}
                                         : excuse_in(test_edit, shortfall);
        // `apply` is called with several diffs that overlap, so this edit may have been seen before. Subtract the cases
        // that are already explained, so that one edit is not counted twice.
        const std::size_t excused = shortfall.expected - shortfall.present - cases.open;
        const std::size_t allowed = target_dropped ? excuse.count : excuse.count - std::min(excuse.count, excused);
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

    TestBaselineFacts facts_;
    std::unordered_set<const TestCase*> added_;
    /// For each list of sibling tests, the index at which `take_new_sibling` resumes its search. The outer key is
    /// whether the missing test was skipped in the baseline.
    std::unordered_map<bool, std::unordered_map<const TestCase* const*, std::size_t>> spent_siblings_;
    std::unordered_map<const TestCase* const*, SkippedRows> skips_among_;
    std::vector<Unaccounted> unaccounted_;
    NewSkips skips_;
};

}  // namespace

TestBaselineFacts compare_with_baseline(const TestRuns& runs, const TestRuns& baseline,
                                        const std::function<TestHistory()>& history,
                                        const definitions::ShadowedTests& shadowed) {
    Account account(differences_between(baseline, runs, shadowed));
    const TestHistory past = account.is_complete() ? TestHistory{} : history();
    // The first diff is the change under review. Later diffs also contain other people's commits. So if only a later
    // diff explains a missing or skipped test, other people are taken to have caused it.
    bool is_by_others = false;
    for (const TestHistory::Step& step : past.steps) {
        if (!account.is_complete()) {
            account.apply(step.load(), step.name, is_by_others);
        }
        is_by_others = is_by_others || step.is_change;
    }
    TestBaselineFacts facts = std::move(account).close();
    facts.lacking = past.lacking;
    facts.base_error = past.base_error;
    return facts;
}

}  // namespace covscope::tests
