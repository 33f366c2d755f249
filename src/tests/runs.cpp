#include "tests/runs.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::tests {
namespace {

void count_case(const TestCase& test, const std::string& path, RunFacts& facts) {
    const auto remark = [&] { return TestRemark{.test = &test, .where = {path, test.line}, .cause = {test.reason}}; };
    if (test.kind == CaseKind::listed) {
        ++facts.listed;
    } else if (test.kind == CaseKind::earlier_attempt) {
        ++facts.retries;
    } else if (test.kind == CaseKind::stand_in) {
        facts.stand_ins.push_back(remark());
    } else if (test.outcome == TestOutcome::failed) {
        facts.failed.push_back(remark());
    } else if (test.is_skipped()) {
        facts.skipped.push_back(remark());
    } else {
        ++facts.passed;
    }
}

bool ends_in_path(std::string_view path, std::string_view tail) {
    return path.ends_with(tail) && (path.size() == tail.size() || path[path.size() - tail.size() - 1] == '/');
}

/// `spelled` is a path as the test runner wrote it. Returns the matching repository path from `files`, or "" if there
/// is no clear match.
std::string_view file_meant_by(std::string_view spelled, const std::vector<std::string_view>& files) {
    const auto tails = those_that(files, [&](std::string_view file) { return ends_in_path(spelled, file); });
    if (!tails.empty()) {
        return std::ranges::max(tails, {}, [](std::string_view file) { return file.size(); });
    }
    const auto longer = those_that(files, [&](std::string_view file) { return ends_in_path(file, spelled); });
    return longer.size() == 1 ? longer[0] : "";
}

}  // namespace

RunFacts tally(const TestRuns& runs) {
    RunFacts facts{.files = runs};
    for (const TestRun& run : runs) {
        for (const TestCase& test : run.cases) {
            count_case(test, run.path, facts);
        }
    }
    return facts;
}

void place_in_sources(TestRemarks& remarks, const Tree& tree) {
    std::unordered_map<std::string_view, std::vector<std::string_view>> by_name;
    for (const std::string& path : tree.files()) {
        by_name[file_name(path)].push_back(path);
    }
    std::map<std::string_view, std::string_view> meant;
    for (TestRemark& remark : remarks) {
        const std::string& spelled = remark.test->file;
        const std::string_view file =
            cached(meant, spelled, [&] { return file_meant_by(spelled, value_at(by_name, file_name(spelled))); });
        if (!file.empty()) {
            remark.where = {std::string(file), remark.test->file_line};
        }
    }
}

std::size_t executed_in(const TestRuns& runs) {
    return static_cast<std::size_t>(std::ranges::count_if(tests_in(runs), std::not_fn(&TestCase::is_skipped)));
}

}  // namespace covscope::tests
