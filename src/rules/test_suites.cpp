#include <string>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "rules/tests.hpp"

namespace covscope::rules {
namespace {

Finding test_suite_missing(const tests::MissingSuite& suite, const tests::TestFacts& facts) {
    std::string results = counted(facts.runs.files.size(), "result file");
    Cause cause{"the results name only " + counted(facts.suites.named, "other suite"),
                "run it and give all shards' results in one call"};
    if (suite.empty_result != nullptr) {
        results = suite.empty_result->path;
        cause = {"the runner found none in the package", "check the folders and filters of its test run"};
    }
    return {.rule = Rule::suite_missing,
            .message = fmt::format("{} has tests, and 0 of them are in {}", suite.name, results),
            .where = {suite.manifest},
            .component = suite.name,
            .cause = fmt::format("{} defines a test, and {}", suite.test.text(), cause.why),
            .fix = fmt::format("{}, or waive test = \"{}.*\"", cause.fix, suite.name),
            // Include the suite's name followed by a dot. A waiver for all the suite's tests, such as `Db.Tests.*`,
            // then covers this finding too.
            .subject = {.kind = Subject::Kind::component,
                        .component = suite.name,
                        .manifest = suite.manifest,
                        .test_names = {suite.name + ".", suite.name}}};
}

}  // namespace

Findings test_suites(const tests::TestFacts& facts) {
    // A broken manifest is only a warning here, since it does not show that any test is missing.
    if (const auto& error = facts.suites.error) {
        return {{.rule = Rule::evaluation_incomplete,
                 .level = Level::warning,
                 .message = "test projects with no results were not looked for",
                 .where = error->where,
                 .cause = finding_for(*error).message,
                 .fix = "fix that file; covscope components shows the same error"}};
    }
    return mapped(facts.suites.missing, [&](const auto& suite) { return test_suite_missing(suite, facts); });
}

}  // namespace covscope::rules
