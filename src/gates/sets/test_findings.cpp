#include "gates/sets/test_findings.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <tuple>

#include <fmt/core.h>

#include "base/lists.hpp"

namespace covscope::gates {
namespace {

constexpr std::size_t most_tests_named = 25;
constexpr std::size_t most_suites_named = 50;

using RemarkGroup = std::vector<const TestRemark*>;

const std::string& suite_label(const TestCase& test) {
    return test.suite.empty() ? test.file : test.suite;
}

std::size_t cases_in(const RemarkGroup& group) {
    std::size_t count = 0;
    for (const TestRemark* remark : group) {
        count += remark->count;
    }
    return count;
}

Finding finding_about(Rule rule, const TestRemark& remark, std::string message) {
    return waived({.rule = rule,
                   .message = std::move(message),
                   .where = remark.where,
                   .component = remark.test->module,
                   .name = remark.test->name,
                   .cause = remark.cause.why,
                   .fix = remark.cause.fix},
                  remark.waiver);
}

Finding test_finding(Rule rule, const TestRemark& remark) {
    const TestCase& test = *remark.test;
    return finding_about(
        rule, remark,
        fmt::format("{}{} {}{}", test.name, test.target.empty() ? "" : " (" + test.target + ")", remark.predicate,
                    remark.count > 1 ? fmt::format(" ({} cases)", remark.count) : ""));
}

Finding suite_finding(Rule rule, const RemarkGroup& group) {
    const TestRemark& first = *group.front();
    Strings methods;
    for (const TestRemark* remark : group) {
        methods.push_back(remark->test->method);
    }
    sort_unique(methods);
    const std::string& suite = suite_label(*first.test);
    return finding_about(rule, first,
                         fmt::format("{}{} {}: {}", counted(cases_in(group), "test"),
                                     suite.empty() ? "" : " of " + suite, first.predicate, listed(methods)));
}

Finding remainder_finding(Rule rule, const std::vector<RemarkGroup>& groups) {
    Strings suites;
    std::size_t count = 0;
    for (std::size_t i = most_suites_named; i < groups.size(); ++i) {
        suites.push_back(suite_label(*groups[i].front()->test));
        count += cases_in(groups[i]);
    }
    sort_unique(suites);
    const TestRemark& first = *groups[most_suites_named].front();
    return waived({.rule = rule,
                   .message = fmt::format("{} {} in {}: {}", counted(count, "more test"), first.predicate,
                                          counted(suites.size(), "suite"), listed(suites)),
                   .cause = fmt::format("only the first {} suites are shown one by one", most_suites_named),
                   .fix = first.cause.fix},
                  first.waiver);
}

/// All of the remarks have one waiver, or none.
void report_alike(Rule rule, const RemarkGroup& remarks, Findings& findings) {
    std::map<std::tuple<std::string_view, std::string_view, std::string_view>, RemarkGroup> by_suite;
    for (const TestRemark* remark : remarks) {
        by_suite[{suite_label(*remark->test), remark->predicate, remark->cause.why}].push_back(remark);
    }
    std::vector<RemarkGroup> groups;
    groups.reserve(by_suite.size());
    for (auto& entry : by_suite) {
        groups.push_back(std::move(entry.second));
    }
    for (std::size_t i = 0; i < std::min(groups.size(), most_suites_named); ++i) {
        if (remarks.size() > most_tests_named && groups[i].size() > 1) {
            findings.push_back(suite_finding(rule, groups[i]));
            continue;
        }
        for (const TestRemark* remark : groups[i]) {
            findings.push_back(test_finding(rule, *remark));
        }
    }
    if (groups.size() > most_suites_named) {
        findings.push_back(remainder_finding(rule, groups));
    }
}

}  // namespace

const Waiver* waiver_for(const TestCase& test, Waivers& waivers) {
    const Waiver* waiver = waivers.for_test(test.name);
    return waiver != nullptr || test.suite.empty() ? waiver : waivers.for_test(test.suite + "." + test.method);
}

void report_by_suite(Rule rule, const TestRemarks& remarks, Findings& findings) {
    std::map<const Waiver*, RemarkGroup> by_waiver;
    for (const TestRemark& remark : remarks) {
        by_waiver[remark.waiver].push_back(&remark);
    }
    for (const auto& entry : by_waiver) {
        report_alike(rule, entry.second, findings);
    }
}

}  // namespace covscope::gates
