#include "audit/pipelines/output_globs.hpp"

#include <gtest/gtest.h>

namespace covscope::testing {

TEST(OutputGlobs, FitLaterRunsAndLaterPackages) {
    const Tree tree({"README.md", "packages/a/package.json", "packages/b/package.json"}, {},
                    [](const auto&) { return ""; });
    const std::vector<std::pair<Strings, Strings>> cases{
        {{"coverage.xml"}, {"coverage.xml"}},
        {{"packages/a/coverage/lcov.info"}, {"**/coverage/lcov.info"}},
        {{"coverage/lcov.info", "packages/a/coverage/lcov.info"}, {"**/lcov.info"}},
        {{"coverage/libs/a/lcov.info", "coverage/apps/b/lcov.info"}, {"coverage/**/lcov.info"}},
        {{"TestResults/me_2027/In/host/me_host_2027-01-01.22_10.cobertura.xml"}, {"TestResults/**/*.cobertura.xml"}},
        {{"packages/a/target/reports/TEST-shop.CartTest.xml"}, {"**/target/reports/TEST-*.xml"}},
        {{"out/junit-1.xml", "out/junit-2.xml"}, {"out/junit*.xml"}}};
    for (const auto& [paths, globs] : cases) {
        EXPECT_EQ(audit::globs_for_outputs(paths, tree), globs);
    }
}

}  // namespace covscope::testing
