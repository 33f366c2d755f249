#include <gmock/gmock.h>

#include "coverage/rulings.hpp"
#include "support/shop.hpp"
#include "unit/filters/audited.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

std::string microsoft_settings(const std::string& lists) {
    return runsettings_for("Code Coverage", "<CodeCoverage>" + lists + "</CodeCoverage>");
}

std::string module_paths(const std::string& list, const std::string& pattern) {
    return "<ModulePaths><" + list + ">\n<ModulePath>" + pattern + "</ModulePath></" + list + "></ModulePaths>";
}

Audited with_microsoft(const std::string& lists, Files more = {}) {
    more["test.runsettings"] = microsoft_settings(lists);
    return Audited(shop(more));
}

TEST(MicrosoftFilters, NameTheIncludeListAndTheLineToAdd) {
    const Finding finding = with_microsoft(module_paths("Include", R"(.*core\.dll$)")).first(Rule::component_filtered);
    EXPECT_EQ(finding.component, "Differ");
    EXPECT_EQ(finding.cause, "test.runsettings:3 includes only core.dll");
    EXPECT_EQ(finding.fix, R"(add <ModulePath>.*Differ\.dll$</ModulePath>)");
}

TEST(MicrosoftFilters, LetExcludeWin) {
    const Audited audit = with_microsoft(R"(<ModulePaths><Include><ModulePath>\.dll$</ModulePath></Include>
        <Exclude><ModulePath>.*Differ\.dll</ModulePath></Exclude></ModulePaths>)");
    EXPECT_EQ(audit.dropped(), "Differ");
    EXPECT_EQ(audit.places(Rule::component_filtered), "test.runsettings:4");
}

TEST(MicrosoftFilters, SeeTheDllOfAnSdkProgram) {
    const Audited audit = with_microsoft(module_paths("Include", R"(.*(Core\.dll|Differ\.exe)$)"));
    EXPECT_EQ(audit.dropped(), "Differ");
}

TEST(MicrosoftFilters, AreUncertainWithOneKindOfSeparator) {
    const Audited audit = with_microsoft(module_paths("Exclude", R"(.*\\Differ\.dll$)"));
    EXPECT_EQ(audit.dropped(), "");
    EXPECT_THAT(audit.first(Rule::filter_uncertain).cause, HasSubstr("only on Windows"));
}

TEST(MicrosoftFilters, WarnWhenAPatternMatchesTheTestsFolder) {
    const Finding finding = with_microsoft(module_paths("Exclude", ".*Tests.*")).first(Rule::filter_uncertain);
    EXPECT_THAT(finding.message, HasSubstr("Core and Differ"));
}

TEST(MicrosoftFilters, AddBuiltInExclusionsUnlessTurnedOff) {
    const Files host{{"src/Shop.TestHost/Shop.TestHost.csproj",
                      csproj("<PropertyGroup><IsPackable>true</IsPackable></PropertyGroup>")},
                     {"src/Shop.TestHost/Host.cs", csharp("Host")}};
    const std::string lists = module_paths("Exclude", ".*xunit.*");
    EXPECT_EQ(with_microsoft(lists, host).dropped(), "Shop.TestHost");
    EXPECT_EQ(
        with_microsoft(replace_all(lists, "<ModulePaths>", "<ModulePaths mergeDefaults='False'>"), host).dropped(), "");
}

TEST(MicrosoftFilters, DropFilesBySourceAndByFunction) {
    EXPECT_EQ(
        with_microsoft(R"(<Sources><Exclude><Source>.*[\\/]cart\.cs$</Source></Exclude></Sources>)").dropped_files(),
        cart);
    EXPECT_EQ(with_microsoft(R"(<Functions><Exclude><Function>^Shop\.Compare\..*</Function></Exclude></Functions>)")
                  .dropped(),
              "Differ");
    EXPECT_EQ(with_microsoft(R"(<Functions><Exclude><Function>.*\.ToString\(\)</Function></Exclude></Functions>)")
                  .dropped_files(),
              "");
}

TEST(MicrosoftFilters, ReportSettingsThatAreNotDocumented) {
    const Audited audit = with_microsoft("<ModulePath/>\n<SkipAutoProperties>true</SkipAutoProperties>");
    EXPECT_EQ(audit.places(Rule::ignored_setting), "test.runsettings:3");
    EXPECT_THAT(audit.first(Rule::ignored_setting).fix, HasSubstr("ModulePaths"));
}

TEST(MicrosoftFilters, AreReadFromStandaloneXmlAndJson) {
    const std::string json = R"({"Configuration": {"CodeCoverage": {"ModulePaths": {"Include": [".*Core\\.dll$"]}}}})";
    const Files forms{
        {"eng/CodeCoverage.config",
         "<Configuration><CodeCoverage>" + module_paths("Include", ".*Core.dll") + "</CodeCoverage></Configuration>"},
        {"coverage.settings.json", json},
        {"tests/Shop.Tests/testconfig.json", R"({"codeCoverage": )" + json + "}"}};
    for (const auto& form : forms) {
        EXPECT_EQ(Audited(shop({form})).dropped(), "Differ") << form.first;
    }
}

TEST(MicrosoftFilters, PassOverADisabledCollector) {
    const std::string settings = microsoft_settings(module_paths("Include", ".*Core.dll"));
    const Audited audit(
        shop({{"a.runsettings", replace_all(settings, "friendlyName", "enabled='false' friendlyName")}}));
    EXPECT_EQ(audit.result.verdict.name(), "empty");
}

TEST(MicrosoftFilters, FailOnAGlobInPlaceOfAnExpression) {
    const Audited audit = with_microsoft(module_paths("Include", "*.dll"));
    EXPECT_EQ(audit.places(Rule::invalid_filter), "test.runsettings:4");
    EXPECT_EQ(audit.result.verdict.name(), "fail");
}

TEST(MicrosoftFilters, DoNotCallSyntaxOfDotNetInvalid) {
    const Audited audit = with_microsoft(module_paths("Include", R"((?&lt;!Tests.*)\.dll$)"));
    EXPECT_EQ(audit.places(Rule::invalid_filter), "");
    EXPECT_EQ(audit.places(Rule::not_audited), "test.runsettings:4");
}

TEST(MicrosoftFilters, StopAnExpressionThatRunsAway) {
    const Audited audit = with_microsoft(module_paths("Include", R"(^(.*.*)*(.*.*)*\d\d$)"));
    EXPECT_THAT(audit.first(Rule::bad_input).message, HasSubstr("limit"));
    EXPECT_EQ(audit.places(Rule::bad_input), "test.runsettings:4");
    const FilterSets sets = filters::filter_sets(audit.tree, audit.components);
    EXPECT_EQ(coverage::joint_ruling(sets, audit.components.front()).kind, Ruling::Kind::uncertain);
}

TEST(MicrosoftFilters, WarnOfAMethodThatIsExcludedOnlyByIgnoringCase) {
    const auto with_method = [](const std::string& name) {
        return with_microsoft("<Functions><Exclude><Function>^.*Test.*</Function></Exclude></Functions>",
                              {{cart, "class Cart { int " + name + "() { return Latest(); } }"}});
    };
    const Audited audit = with_method("CreateStack");
    EXPECT_THAT(audit.first(Rule::filter_uncertain).cause, HasSubstr("Cart.CreateStack()"));
    EXPECT_EQ(audit.count("files_dropped"), 0);
    EXPECT_EQ(with_method("SelfTest").places(Rule::filter_uncertain), "");
}

}  // namespace
}  // namespace covscope::testing
