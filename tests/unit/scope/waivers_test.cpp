#include <gmock/gmock.h>

#include "covscope/gates/narrowing.hpp"
#include "support/world.hpp"

namespace covscope::testing {
namespace {

std::string waiver_of(const std::string& subject, const std::string& until = "") {
    return "[[waiver]]\n" + subject + "\nreason = 'Nightly job'\n" + (until.empty() ? "" : "until = " + until + "\n");
}

World waiving(const std::string& subject, const Modules& measured = core_only, const std::string& until = "") {
    return shop_world(cobertura(measured), {{"covscope.toml", waiver_of(subject, until)}});
}

std::size_t narrowings(const std::string& before, const std::string& now, bool for_tests = false) {
    return gates::scope_narrowed(config::parse("now", now), config::parse("before", before), for_tests).size();
}

}  // namespace

TEST(Waivers, TurnAFindingIntoANoteWithTheReason) {
    for (const std::string subject : {"component = 'differ'", "component = 'src/tools/Differ/Differ.csproj'",
                                      "path = 'src/tools/**'", "path = 'src\\tools\\'"}) {
        const Outcome outcome = waiving(subject).check({compare});
        EXPECT_TRUE(outcome.is("pass", "component-not-measured", {{"level", "note"}})) << subject;
        EXPECT_EQ(outcome.status(compare), "waived");
        EXPECT_THAT(outcome.finding("component-not-measured", "message"), ::testing::HasSubstr("Nightly job"));
        EXPECT_TRUE(waiving(subject).release().is("pass", "component-absent", {{"level", "note"}})) << subject;
    }
}

TEST(Waivers, HoldThroughTheirLastDayAndNoLonger) {
    EXPECT_TRUE(waiving("component = 'Differ'", core_only, "2026-06-15").check({compare}).is("pass"));
    const Outcome late = waiving("component = 'Differ'", core_only, "2026-06-14").check({compare});
    EXPECT_TRUE(late.is("fail", "waiver-expired", {{"path", "covscope.toml"}, {"line", 1}}));
    EXPECT_TRUE(late.findings("waiver-unused").empty());
}

TEST(Waivers, NeverMendAnEmptyRun) {
    EXPECT_TRUE(waiving("path = '**'", {}).check({compare}).is("empty", "no-classes"));
    const Waiver waiver{.reason = "Any"};
    EXPECT_EQ(gates::waived({.rule = Rule::no_tests}, &waiver).level, Level::error);
}

TEST(Waivers, AreUnusedOnlyWhenTheWholeRepositoryDoesWithout) {
    const Modules no_price{{"Core", {cart}}, {"Differ", {compare}}};
    EXPECT_TRUE(waiving("component = 'Differ'").check({"README.md"}).findings("waiver-unused").empty());
    EXPECT_TRUE(waiving("path = '**/Price.cs'", no_price).check({"README.md"}).findings("waiver-unused").empty());
    EXPECT_TRUE(waiving("test = 'Db*'").check({"README.md"}).findings("waiver-unused").empty());
    EXPECT_TRUE(waiving("component = 'Differ'", core_and_differ).check({"README.md"}).is("pass", "waiver-unused"));
    EXPECT_TRUE(waiving("path = '**/Price.cs'", core_and_differ).release().is("pass", "waiver-unused"));
}

TEST(Waivers, CoverNoMoreThanTheyName) {
    EXPECT_TRUE(waiving("component = 'Core'", {{"Core", {cart}}}).check({price}).is("fail", "file-not-measured"));
    World partly = waiving("path = '**/Compare.cs'");
    partly.files["src/tools/Differ/Other.cs"] = csharp("Other");
    EXPECT_TRUE(partly.release().is("fail", "component-absent"));

    World shared = waiving("component = 'Differ'");
    shared.files["src/Twin/Twin.csproj"] =
        csproj(R"(<ItemGroup><Compile Include="../tools/Differ/*.cs" /></ItemGroup>)");
    EXPECT_TRUE(shared.check({compare}).is("fail", "component-not-measured", {{"component", "Twin"}}));
}

TEST(ScopeNarrowed, ByANewOrLongerWaiver) {
    const std::string dated = waiver_of("component = 'Differ'", "2030-01-31");
    EXPECT_EQ(narrowings("", dated), 1);
    EXPECT_EQ(narrowings(dated, dated), 0);
    EXPECT_EQ(narrowings(dated, waiver_of("component = 'Differ'", "2030-02-01")), 1);
    EXPECT_EQ(narrowings(dated, waiver_of("component = 'Differ'")), 1);
    EXPECT_EQ(narrowings(waiver_of("component = 'Differ'"), dated), 0);
    EXPECT_EQ(narrowings(waiver_of("path = 'Differ'"), dated), 1);
    EXPECT_EQ(narrowings("", dated, true), 0);
    EXPECT_EQ(narrowings("", waiver_of("test = 'Db*'"), true), 1);
}

TEST(ScopeNarrowed, ByAnOverrideThatExempts) {
    const std::string table = "[[component]]\nname = 'Differ'\n";
    EXPECT_EQ(narrowings("", table + "role = 'tool'\n"), 1);
    EXPECT_EQ(narrowings("", table + "role = 'tool'\n", true), 0);
    EXPECT_EQ(narrowings(table + "role = 'test'\n", table + "role = 'tool'\n"), 0);
    EXPECT_EQ(narrowings("", table + "role = 'shipped'\nsources = ['a']\n"), 0);
    EXPECT_EQ(narrowings(table, table + "exclude = ['a']\n"), 1);
    EXPECT_EQ(narrowings(table + "sources = ['a', 'b']\n", table + "sources = ['a']\n"), 1);
    EXPECT_EQ(narrowings(table + "sources = ['a']\n", table + "sources = ['a', 'b']\n"), 0);
}

TEST(Waivers, AnAbsentFileIsStillListedInARelease) {
    const Outcome outcome = waiving("path = '**/Price.cs'", {{"Core", {cart}}, {"Differ", {compare}}}).release();
    EXPECT_THAT(outcome.finding("file-absent", "message"), ::testing::HasSubstr("Nightly job"));
    EXPECT_EQ(outcome.count("files_absent"), 0);
}

}  // namespace covscope::testing
