#include <gmock/gmock.h>

#include "base/text.hpp"
#include "covscope/writers/formats.hpp"
#include "settle/settle.hpp"
#include "unit/writers/results.hpp"

namespace covscope::testing {

using ::testing::HasSubstr;
using ::testing::Not;

class EveryFormat : public ::testing::TestWithParam<std::string> {
protected:
    static std::string written(const Result& result) { return writers::format_named(GetParam())->write(result); }
};

/// The output formats that show findings: all but lcov and Cobertura, which contain only coverage.
Strings formats_of_findings() {
    Strings names = writers::format_names();
    std::erase(names, "lcov");
    std::erase(names, "cobertura");
    return names;
}

INSTANTIATE_TEST_SUITE_P(Writers, EveryFormat, ::testing::ValuesIn(formats_of_findings()),
                         [](const auto& format) { return format.param; });

TEST_P(EveryFormat, GivesAFindingsRuleMessageCauseAndFix) {
    for (const char* part : {"component-not-measured", "Differ.cs changed", "Differ is filtered", "admit Differ"}) {
        EXPECT_THAT(replace_all(written(failing_result()), "`", ""), HasSubstr(part));
    }
}

TEST_P(EveryFormat, KeepsEscapesAndLogCommandsOutOfTheLog) {
    for (const std::string harmful : {"\x1b[2J", "\r", "\x7f", "\xC2\x9B", "\xE2\x80\xAE", "\xFF", "\xED\xA0\x80",
                                      "##[error]", "##vso[task.complete", "##teamcity["}) {
        EXPECT_THAT(written(failing_result("a#" + harmful + "b")), Not(HasSubstr(harmful)));
    }
    EXPECT_EQ(written(failing_result(std::string("a\0b", 3))).find('\0'), std::string::npos);
}

TEST_P(EveryFormat, StartsNoLineWithANameThatIsACommand) {
    for (const std::string lead : {"", "\n", "x\r\n ", "\u00A0", "\u3000 "}) {
        Result result = failing_result(lead + "::stop-commands::x");
        result.summary.push_back(lead + "::stop-commands::x");
        const std::string text = replace_all(replace_all(written(result), "\u00A0", " "), "\u3000", " ");
        for (const std::string_view line : lines_of(text)) {
            EXPECT_FALSE(trim(line).starts_with("::stop")) << line;
        }
    }
}

TEST_P(EveryFormat, ReportsAnErrorThatCameBeforeAnyWork) {
    Result result{.findings = {{.rule = Rule::bad_usage, .message = "unknown flag"}}};
    settle::settle(result);
    EXPECT_THAT(written(result), HasSubstr("unknown flag"));
}

}  // namespace covscope::testing
