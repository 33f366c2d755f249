#include <gmock/gmock.h>

#include "support/memory.hpp"
#include "unit/reports/samples.hpp"

namespace covscope::testing {
namespace {

std::string result_of_command(const std::string& command, const std::string& file, int timestamp) {
    return "\"" + command + R"(": {"coverage": {"/ci/cart.rb": )" + file + R"(}, "timestamp": )" +
           std::to_string(timestamp) + "}";
}

}  // namespace

TEST(SimpleCov, BranchesBelongToTheLineOfTheirCondition) {
    const Report report = report_of(
        "{" +
        result_of_command(
            "Unit Tests",
            R"({"lines": [1, 1, 1, null], "branches": {"[:if, 0, 3, 4, 3, 17]": {"[:then, 1, 3, 12, 3, 13]": 0, "[:else, 2, 3, 16, 3, 17]": 1}}})",
            1700000000) +
        "}");
    const LineResult line = report.records.at(0).lines.within({3, 3}).at(0);
    EXPECT_EQ(line.branches, 2);
    EXPECT_EQ(line.branches_hit, 1);
    EXPECT_EQ(report.stamped, 1700000000);
}

TEST(SimpleCov, CommandsAreJoinedUnlessAnOlderOneIsOfAnotherVersion) {
    const std::string newest = result_of_command("RSpec", R"({"lines": [1, 0, 0]})", 1700000060);
    EXPECT_EQ(totals_of("{" + result_of_command("Cucumber", "[0, 1, 0]", 1700000000) + "," + newest + "}"), "1 3 2");
    EXPECT_EQ(totals_of("{" + result_of_command("Cucumber", "[0, 1, 1, 1]", 1700000000) + "," + newest + "}"), "1 3 1");
}

TEST(SimpleCov, TheGuessedLinesOfAFileThatOneCommandNeverLoadedAreLeftOut) {
    for (const int time : {1, 3}) {
        EXPECT_EQ(totals_of("{" + result_of_command("A", "[0, 0, 0]", time) + "," +
                            result_of_command("B", "[1, 0, null]", 2) + "}"),
                  "1 2 1");
    }
}

TEST(SimpleCov, DamageIsAnErrorAtItsLine) {
    for (const char* file :
         {"\n[1, \"many\"]", "\n{\"methods\": {}}", "{\"lines\": [1], \"branches\":\n{\"if\": {}}}"}) {
        EXPECT_THAT(error_of([&] { report_of("{" + result_of_command("RSpec", file, 1) + "}"); }),
                    ::testing::StartsWith("report:2: "))
            << file;
    }
    EXPECT_THAT(error_of([] { report_of("{" + result_of_command("RSpec", "[1]", 1) + ", \"Minitest\": 7}"); }),
                ::testing::HasSubstr("no \"coverage\""));
}

TEST(NodeReports, ABranchThatFitsNoLineIsPassedOver) {
    EXPECT_EQ(totals_of("SF:a.js\nFN:undefined,total\nFNDA:1,total\nBRDA:undefined,1,0,0\nDA:1,1\nend_of_record\n"),
              "1 1 1");
}

}  // namespace covscope::testing
