#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "model/grouping.hpp"
#include "rules/tests.hpp"

namespace covscope::rules {
namespace {

constexpr std::size_t most_tests_named = 25;
constexpr std::size_t most_suites_named = 50;

/// A test that a finding is about. `count` says how many of the test's cases the finding applies to. `finding` is null
/// until waivers have been applied and the findings are grouped for display.
struct CountedTest {
    const TestCase* test = nullptr;
    std::size_t count = 0;
    const Finding* finding = nullptr;
};

using CountedTests = std::vector<CountedTest>;

const std::string& test_suite_label(const TestCase& test) {
    return test.suite.empty() ? test.file : test.suite;
}

std::size_t test_cases_in(const CountedTests& tests) {
    std::size_t total = 0;
    for (const CountedTest& each : tests) {
        total += each.count;
    }
    return total;
}

/// A waiver can match a test by any of three names: the full name, the name without parameters, and the test's assembly
/// or package followed by a dot. The third name lets the pattern `NAME.*` cover a whole assembly or package.
Strings test_waiver_names(const TestCase& test) {
    Strings names{test.name};
    if (!test.suite.empty()) {
        names.push_back(test.suite + "." + test.method);
    }
    if (!test.module.empty()) {
        names.push_back(test.module + ".");
    }
    return names;
}

/// Pairs each finding in `members` with its test in `all`. The two lists are in the same order, but `all` may have
/// extra tests, whose findings are in other groups.
CountedTests tests_behind(const std::vector<const Finding*>& members, const CountedTests& all) {
    CountedTests found;
    for (auto each = all.begin(); each != all.end() && found.size() < members.size(); ++each) {
        const Finding* next = members[found.size()];
        if (members.size() == all.size() ||
            (next->name == each->test->name && next->subject.test_names == test_waiver_names(*each->test))) {
            found.push_back({each->test, each->count, next});
        }
    }
    return found;
}

Finding tests_of_suite(std::string_view predicate, const CountedTests& tests) {
    Strings methods = mapped(tests, [](const CountedTest& each) { return each.test->method; });
    sort_unique(methods);
    const std::string& suite = test_suite_label(*tests[0].test);
    Finding joined = *tests[0].finding;
    joined.message = fmt::format("{}{} {}: {}", counted(test_cases_in(tests), "test"),
                                 suite.empty() ? "" : " of " + suite, predicate, listed(methods));
    return joined;
}

Finding tests_of_many_suites(const CountedTests& tests, std::string message, std::string cause) {
    Finding joined = *tests[0].finding;
    joined.message = std::move(message);
    joined.cause = std::move(cause);
    joined.where = {};
    joined.component.clear();
    return joined;
}

Finding tests_of_other_suites(std::string_view predicate, const CountedTests& tests) {
    Strings suites = mapped(tests, [](const CountedTest& each) { return test_suite_label(*each.test); });
    sort_unique(suites);
    Finding joined =
        tests_of_many_suites(tests,
                             fmt::format("{} {} in {}: {}", counted(test_cases_in(tests), "more test"), predicate,
                                         counted(suites.size(), "suite"), listed(suites)),
                             fmt::format("only the first {} suites are shown one by one", most_suites_named));
    joined.name.clear();
    return joined;
}

Findings arrange_tests_by_suite(const TestWording& wording, const CountedTests& tests) {
    std::map<std::pair<std::string_view, std::string_view>, CountedTests> suites;
    for (const CountedTest& each : tests) {
        suites[{test_suite_label(*each.test), each.finding->cause}].push_back(each);
    }
    Findings shown;
    CountedTests others;
    std::size_t named = 0;
    for (const auto& [label, suite] : suites) {
        if (named++ >= most_suites_named) {
            append(others, suite);
        } else if (wording.only_counts || (tests.size() > most_tests_named && suite.size() > 1)) {
            shown.push_back(tests_of_suite(wording.predicate, suite));
        } else {
            append(shown, mapped(suite, [](const CountedTest& each) { return *each.finding; }));
        }
    }
    if (!others.empty()) {
        shown.push_back(tests_of_other_suites(wording.predicate, others));
    }
    return shown;
}

Findings arrange_tests_of_lost_job(const TestWording& /*wording*/, const CountedTests& tests) {
    Finding joined = tests_of_many_suites(
        tests,
        fmt::format("a whole job is missing, with {} such as {}", counted(test_cases_in(tests), "test"),
                    tests[0].test->name),
        "every test of their suites ran fewer times than in the baseline, as when a matrix loses a job");
    joined.fix = "give the results of every job in one call; if the job was dropped, take it out of the baseline";
    return {joined};
}

Findings test_findings(const TestWording& wording, const tests::TestRemarks& remarks, std::string key,
                       Findings (*arrange)(const TestWording&, const CountedTests&)) {
    const auto all = std::make_shared<CountedTests>(mapped(remarks, [](const auto& remark) {
        return CountedTest{remark.test, remark.count};
    }));
    const auto arranged_by = [&](auto* way) -> Arrangement {
        return [wording, way, all](const auto& members) { return way(wording, tests_behind(members, *all)); };
    };
    const auto grouping = grouped({std::move(key), arranged_by(arrange), arranged_by(arrange_tests_by_suite)});
    return mapped(remarks, [&](const tests::TestRemark& remark) {
        const TestCase& test = *remark.test;
        return Finding{
            .rule = wording.rule,
            .level = wording.level,
            .message = fmt::format("{}{} {}{}", test.name, test.target.empty() ? "" : " (" + test.target + ")",
                                   wording.predicate, remark.count > 1 ? fmt::format(" ({} cases)", remark.count) : ""),
            .where = remark.where,
            .component = test.module,
            .name = test.name,
            .cause = remark.cause.why,
            .fix = remark.cause.fix.empty() ? std::string(wording.fix) : remark.cause.fix,
            .subject = {.kind = Subject::Kind::test,
                        .name = test.name,
                        .test_names = wording.is_waivable ? test_waiver_names(test) : Strings{}},
            .grouping = grouping};
    });
}

}  // namespace

Findings by_suite(const TestWording& wording, const tests::TestRemarks& remarks) {
    return test_findings(wording, remarks, fmt::format("{} {}", wording.predicate, static_cast<int>(wording.level)),
                         arrange_tests_by_suite);
}

Findings as_lost_job(const tests::TestRemarks& remarks) {
    return test_findings({.rule = Rule::tests_vanished, .predicate = "vanished", .is_waivable = true}, remarks,
                         "lost job", arrange_tests_of_lost_job);
}

}  // namespace covscope::rules
