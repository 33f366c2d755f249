#include "tests/differences.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/lists.hpp"

namespace covscope::tests {
namespace {

/// The baseline cases and the current cases that share a name. `compare_rows` also uses one extra Row for the leftover
/// cases, which found no match by name.
struct Row {
    Cases baseline;
    Cases current;
};

/// If the baseline has both failed and passed cases with one name, drops the failed ones. They may be attempts that
/// were retried in another result file, and must not count as missing if the test now passes on its first attempt.
void drop_retried_failures(Cases& baseline) {
    if (std::ranges::count(baseline, TestOutcome::passed, &TestCase::outcome) > 0) {
        std::erase_if(baseline, [](const TestCase* test) { return test->outcome == TestOutcome::failed; });
    }
}

/// Counts a baseline case as run, still skipped or newly skipped, depending on the outcome of the current case that
/// matches it.
void count_match(const NewSkip& match, TestDifferences& differences) {
    if (!match.skip->is_skipped()) {
        ++differences.ran;
    } else if (match.test->is_skipped()) {
        ++differences.still_skipped;
    } else {
        differences.new_skips.push_back(match);
    }
}

/// Pairs baseline cases with current ones, preferring pairs that both ran or were both skipped. Unpaired cases stay in
/// `row`.
void match_cases(Row& row, TestDifferences& differences) {
    for (const bool alike : {true, false}) {
        for (const bool was_skipped : {false, true}) {
            auto next = row.current.begin();
            std::erase_if(row.baseline, [&](const TestCase* test) {
                if (test->is_skipped() != was_skipped) {
                    return false;
                }
                next = std::find_if(next, row.current.end(), [&](const TestCase* now) {
                    return now != nullptr && (now->is_skipped() == was_skipped) == alike;
                });
                if (next != row.current.end()) {
                    count_match({test, std::exchange(*next, nullptr)}, differences);
                }
                return next != row.current.end();
            });
            std::erase(row.current, nullptr);
        }
    }
}

/// If a parameterised test is now skipped as a whole, matches all its baseline cases to the one skipped case. Runners
/// do not expand a skipped test: a skipped xUnit theory is one case with no arguments, and a skipped Go test has no
/// subtests.
void match_rows_under_skips(const Cases& current, Row& left, TestDifferences& differences) {
    std::unordered_map<std::string_view, const TestCase*> skips;
    for (const TestCase* test : current) {
        if (test->is_skipped()) {
            skips.emplace(test->name, test);
        }
    }
    std::unordered_set<const TestCase*> used;
    std::erase_if(left.baseline, [&](const TestCase* test) {
        const std::string_view name = test->name;
        for (std::size_t at = 0; !skips.empty() && (at = name.find_first_of("([</ ", at + 1)) != name.npos;) {
            if (const auto skip = skips.find(name.substr(0, at)); skip != skips.end()) {
                count_match({test, skip->second}, differences);
                used.insert(skip->second);
                return true;
            }
        }
        return false;
    });
    std::erase_if(left.current, [&](const TestCase* test) { return used.contains(test); });
}

/// Calls `visit` with each suite that encloses the test, outermost first: `a` and then `a.b` for the name `a.b.c`.
/// Stops and returns true as soon as `visit` returns true.
template <typename Visit>
bool any_enclosing_suite(std::string_view name, Visit visit) {
    for (std::size_t at = 1; at < name.size(); ++at) {
        if ((name[at] == '.' || name.substr(at, 3) == " > ") && visit(name.substr(0, at))) {
            return true;
        }
    }
    return false;
}

/// Finds the suites that are skipped as a whole. For such a module, class or `describe` block, runners write a single
/// skipped case with the suite's name, and no cases for its tests.
class SkippedSuites {
public:
    explicit SkippedSuites(const std::vector<TestPair>& pairs) {
        for (const TestPair& pair : pairs) {
            if (pair.baseline.empty() && pair.current[0]->is_skipped()) {
                skipped_now_.emplace(pair.current[0]->name, pair.current[0]);
            } else if (pair.baseline.empty()) {
                any_enclosing_suite(pair.current[0]->name, [&](std::string_view suite) {
                    new_suites_.insert(suite);
                    return false;
                });
            }
        }
    }

    const TestCase* skip_around(const TestCase& test) const {
        const TestCase* skip = nullptr;
        any_enclosing_suite(test.name, [&](std::string_view suite) {
            const auto found = skipped_now_.find(suite);
            skip = found == skipped_now_.end() ? nullptr : found->second;
            return skip != nullptr;
        });
        return skip;
    }

    bool stood_for_tests_that_run(const TestCase& test) const {
        return test.is_skipped() && new_suites_.contains(test.name);
    }

private:
    std::unordered_map<std::string_view, const TestCase*> skipped_now_;
    std::unordered_set<std::string_view> new_suites_;
};

std::vector<MissingCases> by_name(const Cases& sorted) {
    std::vector<MissingCases> names;
    for (const TestCase* test : sorted) {
        if (names.empty() || names.back().test->name != test->name) {
            names.push_back({test, 0});
        }
        ++names.back().count;
    }
    return names;
}

/// Compares one test's baseline cases with its current cases, and adds the outcome to `differences`. Returns true if
/// the results of one CI matrix job seem to be missing. The sign is that cases are missing, and every remaining case
/// name appears fewer times than in the baseline.
bool compare_rows(const TestPair& pair, TestDifferences& differences) {
    std::map<std::string_view, Row> rows;
    for (const TestCase* test : pair.baseline) {
        rows[test->name].baseline.push_back(test);
    }
    for (const TestCase* test : pair.current) {
        rows[test->name].current.push_back(test);
    }
    std::size_t expected = 0;
    std::size_t kept = 0;
    std::size_t thinned = 0;
    Row left;
    for (auto& entry : rows) {
        Row& row = entry.second;
        drop_retried_failures(row.baseline);
        expected += row.baseline.size();
        kept += !row.baseline.empty() && !row.current.empty() ? 1 : 0;
        thinned += !row.current.empty() && row.baseline.size() > row.current.size() ? 1 : 0;
        match_cases(row, differences);
        append(left.baseline, std::move(row.baseline));
        append(left.current, std::move(row.current));
    }
    differences.expected += expected;
    if (!left.baseline.empty()) {
        match_rows_under_skips(pair.current, left, differences);
    }
    // The remaining cases have no match by name, so they are paired arbitrarily. Copy the baseline's list before
    // pairing: if some are left over, any case in that list may be the one that is really missing.
    Cases unmatched = left.baseline;
    const std::size_t first_skip = differences.new_skips.size();
    match_cases(left, differences);
    append(differences.added, std::move(left.current));
    if (left.baseline.empty()) {
        differences.changed_rows.insert(differences.changed_rows.end(), unmatched.begin(),
                                        unmatched.begin() + (unmatched.empty() ? 0 : 1));
        return false;
    }
    std::unordered_set<const TestCase*> skipped;
    for (const NewSkip& skip : std::span(differences.new_skips).subspan(first_skip)) {
        skipped.insert(skip.test);
    }
    std::erase_if(unmatched, [&](const TestCase* test) { return skipped.contains(test); });
    differences.shortfalls.push_back({.expected = expected,
                                      .present = expected - left.baseline.size(),
                                      .missing = by_name(unmatched),
                                      .runs_elsewhere = pair.runs_elsewhere});
    return thinned > 0 && thinned == kept;
}

/// Detects that the results of one CI matrix job are missing. Matrix jobs run the same tests, so each test appears once
/// for each job. A saved baseline does not say which job a case came from, so a job is taken to be missing if every
/// test of a suite appears fewer times than before.
class LostJobs {
public:
    void note(const TestCase& test, bool thinned, std::size_t shortfall) {
        Suite& suite = suites_[test.suite];
        if (thinned) {
            suite.shortfalls.push_back(shortfall);
        } else {
            suite.keeps_a_test = true;
        }
    }

    void mark(std::vector<Shortfall>& shortfalls) {
        const std::size_t others = std::erase_if(suites_, [](const auto& entry) { return entry.second.keeps_a_test; });
        for (const auto& [name, suite] : suites_) {
            for (const std::size_t index : suite.shortfalls) {
                shortfalls[index].in_lost_job = true;
                shortfalls[index].job_is_certain = suites_.size() > 1 || (others == 0 && suite.shortfalls.size() > 1);
            }
        }
    }

private:
    struct Suite {
        std::vector<std::size_t> shortfalls;
        bool keeps_a_test = false;
    };

    std::unordered_map<std::string_view, Suite> suites_;
};

}  // namespace

TestDifferences differences_between(const TestRuns& baseline, const TestRuns& current,
                                    const definitions::ShadowedTests& shadowed) {
    const std::vector<TestPair> pairs = pair_tests(baseline, current);
    const SkippedSuites suites(pairs);
    TestDifferences differences;
    LostJobs jobs;
    std::unordered_set<std::string_view> suite_skips;
    for (const TestPair& pair : pairs) {
        if (pair.baseline.empty()) {
            append(differences.added, pair.current);
            continue;
        }
        const TestCase& first = *pair.baseline[0];
        if (const auto where = shadowed.place_of(first)) {
            differences.expected += pair.baseline.size();
            append(differences.added, pair.current);
            for (const TestCase* test : pair.baseline) {
                differences.shadowed.push_back({test, *where});
            }
        } else if (const TestCase* skip = pair.current.empty() ? suites.skip_around(first) : nullptr) {
            differences.expected += pair.baseline.size();
            suite_skips.insert(skip->name);
            for (const TestCase* test : pair.baseline) {
                count_match({test, skip, true}, differences);
            }
        } else if (pair.current.empty() && suites.stood_for_tests_that_run(first)) {
            differences.expected += pair.baseline.size();
            differences.ran += pair.baseline.size();
        } else if (const bool thinned = compare_rows(pair, differences); !pair.current.empty()) {
            jobs.note(first, thinned, differences.shortfalls.size() - 1);
        }
    }
    std::erase_if(differences.added, [&](const TestCase* test) { return suite_skips.contains(test->name); });
    jobs.mark(differences.shortfalls);
    return differences;
}

}  // namespace covscope::tests
