#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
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

/// A test, and how many of its cases a finding is about.
struct CountedTest {
    const TestCase* test = nullptr;
    std::size_t count = 0;
};

using CountedTests = std::vector<CountedTest>;
using TestGroup = std::vector<const tests::TestRemark*>;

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

/// Its full name, its name less parameters, and the prefix that `NAME.*` matches for its assembly or package.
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

/// The members of a group that `settle` has joined. Waivers may have taken the others out.
CountedTests tests_among(const Subjects& joined, const CountedTests& members) {
    if (joined.size() == members.size()) {
        return members;
    }
    CountedTests found;
    for (const CountedTest& member : members) {
        if (found.size() < joined.size() && joined[found.size()].name == member.test->name &&
            joined[found.size()].test_names == test_waiver_names(*member.test)) {
            found.push_back(member);
        }
    }
    return found;
}

using TestJoin = std::function<void(Finding& first, const CountedTests& tests)>;

std::shared_ptr<const Grouping> test_grouping(std::string key, std::size_t most_single, const TestGroup& group,
                                              TestJoin join) {
    auto members = mapped(group, [](const auto* remark) { return CountedTest{remark->test, remark->count}; });
    return grouped({std::move(key), most_single,
                    [members = std::move(members), join = std::move(join)](Finding& first, const Subjects& all) {
                        join(first, tests_among(all, members));
                    }});
}

void add_test_findings(const TestWording& wording, const TestGroup& group,
                       const std::shared_ptr<const Grouping>& grouping, Findings& findings) {
    for (const tests::TestRemark* remark : group) {
        const TestCase& test = *remark->test;
        findings.push_back({.rule = wording.rule,
                            .level = wording.level,
                            .message = fmt::format(
                                "{}{} {}{}", test.name, test.target.empty() ? "" : " (" + test.target + ")",
                                wording.predicate, remark->count > 1 ? fmt::format(" ({} cases)", remark->count) : ""),
                            .where = remark->where,
                            .component = test.module,
                            .name = test.name,
                            .cause = remark->cause.why,
                            .fix = remark->cause.fix.empty() ? std::string(wording.fix) : remark->cause.fix,
                            .subject = {.kind = Subject::Kind::test,
                                        .name = test.name,
                                        .test_names = wording.is_waivable ? test_waiver_names(test) : Strings{}},
                            .grouping = grouping});
    }
}

void join_tests_of_suite(std::string_view predicate, Finding& first, const CountedTests& tests) {
    Strings methods = mapped(tests, [](const CountedTest& each) { return each.test->method; });
    sort_unique(methods);
    const std::string& suite = test_suite_label(*tests[0].test);
    first.message = fmt::format("{}{} {}: {}", counted(test_cases_in(tests), "test"),
                                suite.empty() ? "" : " of " + suite, predicate, listed(methods));
}

void join_tests_of_other_suites(std::string_view predicate, Finding& first, const CountedTests& tests) {
    Strings suites = mapped(tests, [](const CountedTest& each) { return test_suite_label(*each.test); });
    sort_unique(suites);
    first.message = fmt::format("{} {} in {}: {}", counted(test_cases_in(tests), "more test"), predicate,
                                counted(suites.size(), "suite"), listed(suites));
    first.cause = fmt::format("only the first {} suites are shown one by one", most_suites_named);
    first.where = {};
    first.component.clear();
    first.name.clear();
}

void join_tests_of_lost_job(Finding& first, const CountedTests& tests) {
    first.message =
        fmt::format("a whole job is missing, with {} such as {}", counted(test_cases_in(tests), "test"), first.name);
    first.cause = "every test of their suites ran fewer times than in the baseline, as when a matrix loses a job";
    first.fix = "give the results of every job in one call; if the job was dropped, take it out of the baseline";
    first.where = {};
    first.component.clear();
}

}  // namespace

Findings by_suite(const TestWording& wording, const tests::TestRemarks& remarks) {
    std::map<std::pair<std::string_view, std::string_view>, TestGroup> suites;
    for (const tests::TestRemark& remark : remarks) {
        suites[{test_suite_label(*remark.test), remark.cause.why}].push_back(&remark);
    }
    Findings findings;
    findings.reserve(remarks.size());
    const auto key_of = [&](std::size_t position) {
        return fmt::format("{} {} {}", wording.predicate, static_cast<int>(wording.level), position);
    };
    // Where waivers split a group, a part that is small enough names its tests.
    const auto all_but_one = [](const TestGroup& group) { return std::min(group.size() - 1, most_tests_named); };
    std::size_t shown = 0;
    TestGroup others;
    for (const auto& [label, group] : suites) {
        if (shown == most_suites_named) {
            append(others, group);
            continue;
        }
        const bool is_joined = wording.only_counts || (remarks.size() > most_tests_named && group.size() > 1);
        const auto grouping = test_grouping(key_of(shown++), wording.only_counts ? 0 : all_but_one(group), group,
                                            std::bind_front(join_tests_of_suite, wording.predicate));
        add_test_findings(wording, group, is_joined ? grouping : nullptr, findings);
    }
    if (!others.empty()) {
        const auto grouping = test_grouping(key_of(shown), all_but_one(others), others,
                                            std::bind_front(join_tests_of_other_suites, wording.predicate));
        add_test_findings(wording, others, grouping, findings);
    }
    return findings;
}

Findings as_lost_job(const tests::TestRemarks& remarks) {
    const TestGroup group = mapped(remarks, [](const tests::TestRemark& remark) { return &remark; });
    Findings findings;
    add_test_findings({.rule = Rule::tests_vanished, .predicate = "vanished", .is_waivable = true}, group,
                      test_grouping("lost job", 0, group, join_tests_of_lost_job), findings);
    return findings;
}

}  // namespace covscope::rules
