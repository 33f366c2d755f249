#include "gates/sets/differences.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/lists.hpp"

namespace covscope::gates {
namespace {

/// The cases of one name, or of all the names that are on one side only.
struct Row {
    Cases baseline;
    Cases current;
};

/// A failure beside a pass of the same name may be a retry from another file, so it need not come again.
void drop_retried_failures(Cases& baseline) {
    if (std::ranges::count(baseline, TestOutcome::passed, &TestCase::outcome) > 0) {
        std::erase_if(baseline, [](const TestCase* test) { return test->outcome == TestOutcome::failed; });
    }
}

void find_new_skips(Row row, std::vector<NewSkip>& skips) {
    const auto skipped_before =
        static_cast<std::ptrdiff_t>(std::erase_if(row.baseline, std::mem_fn(&TestCase::is_skipped)));
    const auto ran_now = static_cast<std::ptrdiff_t>(std::erase_if(row.current, std::not_fn(&TestCase::is_skipped)));
    const std::ptrdiff_t count = std::min(std::ssize(row.current) - skipped_before, std::ssize(row.baseline) - ran_now);
    for (std::size_t i = 0; static_cast<std::ptrdiff_t>(i) < count; ++i) {
        skips.push_back({row.baseline[i], row.current[i]});
    }
}

/// Calls `visit` with each suite that the name lies in, outermost first, until it gives true.
template <typename Visit>
bool any_enclosing_suite(std::string_view name, Visit visit) {
    for (std::size_t at = 1; at < name.size(); ++at) {
        if ((name[at] == '.' || name.substr(at, 3) == " > ") && visit(name.substr(0, at))) {
            return true;
        }
    }
    return false;
}

/// Runners write one skipped case, named as the suite, for a module, class or `describe` that is skipped whole.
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

void compare_rows(const TestPair& pair, TestDifferences& differences) {
    std::map<std::string_view, Row> rows;
    for (const TestCase* test : pair.baseline) {
        rows[test->name].baseline.push_back(test);
    }
    for (const TestCase* test : pair.current) {
        rows[test->name].current.push_back(test);
    }
    Shortfall shortfall{.present = pair.current.size(), .runs_elsewhere = pair.runs_elsewhere};
    Row renamed;
    for (auto& entry : rows) {
        Row& row = entry.second;
        drop_retried_failures(row.baseline);
        shortfall.expected += row.baseline.size();
        if (row.baseline.size() > row.current.size()) {
            shortfall.missing.push_back({row.baseline[0], row.baseline.size() - row.current.size()});
        }
        if (row.baseline.empty() || row.current.empty()) {
            append(renamed.baseline, row.baseline);
            append(renamed.current, row.current);
        } else {
            find_new_skips(std::move(row), differences.new_skips);
        }
    }
    find_new_skips(std::move(renamed), differences.new_skips);
    differences.expected += shortfall.expected;
    if (shortfall.expected > shortfall.present) {
        differences.shortfalls.push_back(std::move(shortfall));
        return;
    }
    differences.added.insert(differences.added.end(),
                             pair.current.begin() + static_cast<std::ptrdiff_t>(shortfall.expected),
                             pair.current.end());
    if (!shortfall.missing.empty()) {
        differences.changed_rows.push_back(shortfall.missing[0].test);
    }
}

}  // namespace

TestDifferences differences_between(const TestRuns& baseline, const TestRuns& current) {
    const std::vector<TestPair> pairs = pair_tests(baseline, current);
    const SkippedSuites suites(pairs);
    TestDifferences differences;
    for (const TestPair& pair : pairs) {
        const TestCase* skip = pair.current.empty() ? suites.skip_around(*pair.baseline[0]) : nullptr;
        if (skip != nullptr) {
            differences.expected += pair.baseline.size();
            find_new_skips({pair.baseline, Cases(pair.baseline.size(), skip)}, differences.new_skips);
        } else if (!pair.current.empty() || !suites.stood_for_tests_that_run(*pair.baseline[0])) {
            compare_rows(pair, differences);
        }
    }
    return differences;
}

}  // namespace covscope::gates
