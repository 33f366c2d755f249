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
void report_alike(Rule rule, const RemarkGroup& remarks, bool only_counts, Findings& findings) {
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
        if (only_counts || (remarks.size() > most_tests_named && groups[i].size() > 1)) {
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

void report_by_waiver(Rule rule, const TestRemarks& remarks, bool only_counts, Findings& findings) {
    std::map<const Waiver*, RemarkGroup> by_waiver;
    for (const TestRemark& remark : remarks) {
        by_waiver[remark.waiver].push_back(&remark);
    }
    for (const auto& entry : by_waiver) {
        report_alike(rule, entry.second, only_counts, findings);
    }
}

}  // namespace

const Waiver* waiver_for(const TestCase& test, Waivers& waivers) {
    const Waiver* waiver = waivers.for_test(test.name);
    waiver = waiver != nullptr || test.suite.empty() ? waiver : waivers.for_test(test.suite + "." + test.method);
    return waiver != nullptr || test.module.empty() ? waiver : waivers.for_test(test.module + ".");
}

void add_waivers(Waivers& waivers, TestRemarks& remarks) {
    for (TestRemark& remark : remarks) {
        remark.waiver = waiver_for(*remark.test, waivers);
    }
}

void add_lacking(const std::optional<Cause>& lacking, TestRemarks& remarks) {
    for (TestRemark& remark : remarks) {
        if (lacking) {
            remark.cause = {remark.cause.why + (remark.cause.why.empty() ? "" : "; ") + lacking->why, lacking->fix};
        }
    }
}

std::size_t total_of(const TestRemarks& remarks) {
    std::size_t total = 0;
    for (const TestRemark& remark : remarks) {
        total += remark.count;
    }
    return total;
}

void report_by_suite(Rule rule, const TestRemarks& remarks, Findings& findings) {
    report_by_waiver(rule, remarks, false, findings);
}

void report_suite_counts(Rule rule, Level level, const TestRemarks& remarks, Findings& findings) {
    Findings own;
    report_by_waiver(rule, remarks, true, own);
    for (Finding& finding : own) {
        finding.level = finding.level == Level::note ? Level::note : level;
    }
    append(findings, std::move(own));
}

}  // namespace covscope::gates
