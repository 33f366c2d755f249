#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "coverage/settings.hpp"
#include "settle/narrowing.hpp"
#include "support/world.hpp"

namespace covscope::testing {
namespace {

std::string waiver_of(const std::string& subject, const std::string& until = "") {
    return "[[waiver]]\n" + subject + "\nreason = 'Nightly job'\n" + (until.empty() ? "" : "until = " + until + "\n");
}

World waiving(const std::string& subject, const Modules& measured = core_only, const std::string& until = "") {
    return shop_world(cobertura(measured), {{"covscope.toml", waiver_of(subject, until)}});
}

Findings narrowed_by(const std::string& before, const std::string& now) {
    const config::Config at_base = config::parse("before", before);
    const config::Config config = config::parse("now", now);
    return followed_by(settle::new_waivers(config.waivers, at_base.waivers, false),
                       rules::of_settings({.narrowed_declarations = coverage::narrowed_declarations(config, at_base)}));
}

std::size_t narrowings(const std::string& before, const std::string& now, bool for_tests = false) {
    return for_tests
               ? settle::new_waivers(config::parse("now", now).waivers, config::parse("before", before).waivers, true)
                     .size()
               : narrowed_by(before, now).size();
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
    Result result{.checked = 1, .findings = {{.rule = Rule::no_tests}}};
    settle::settle(result, {.excuse = [](const Finding&) { return "waived"; }});
    EXPECT_EQ(result.verdict.name(), "empty");
}

TEST(Waivers, AreUnusedOnlyWhenTheWholeRepositoryDoesWithout) {
    const Modules no_price{{"Core", {cart}}, {"Differ", {compare}}};
    EXPECT_TRUE(waiving("component = 'Differ'").check({"README.md"}).findings("waiver-unused").empty());
    EXPECT_TRUE(waiving("path = '**/Price.cs'", no_price).check({"README.md"}).findings("waiver-unused").empty());
    EXPECT_TRUE(waiving("test = 'Db*'").check({"README.md"}).findings("waiver-unused").empty());
    EXPECT_TRUE(waiving("component = 'Differ'", core_and_differ).check({"README.md"}).is("pass", "waiver-unused"));
    EXPECT_TRUE(waiving("path = '**/Price.cs'", core_and_differ).release().is("pass", "waiver-unused"));
}

TEST(Waivers, OfAMeasuredComponentCoverItsMissingFilesAndAreThenInUse) {
    const World world = waiving("component = 'Core'", {{"Core", {cart}}});
    EXPECT_EQ(world.check({price}).status(price), "waived");
    EXPECT_TRUE(world.check({"README.md"}).findings("waiver-unused").empty());
}

TEST(Waivers, CoverNoMoreThanTheyName) {
    EXPECT_TRUE(waiving("component = 'Differ'", {{"Core", {cart}}}).check({price}).is("fail", "file-not-measured"));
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

TEST(Waivers, OfOneOwnerLeaveTheOtherToBlame) {
    World world = waiving("component = 'Aide'");
    world.files["src/Aide/Aide.csproj"] =
        csproj(R"(<ItemGroup><Compile Include="../tools/Differ/*.cs" /></ItemGroup>)");
    EXPECT_TRUE(world.check({compare}).is("fail", "component-not-measured", {{"component", "Differ"}}));
}

TEST(Waivers, OfAComponentCoverItsAmbiguousFiles) {
    World world = waiving("component = 'Differ'");
    world.files["old/Differ/Compare.cs"] = csharp("Compare");
    world.reports["out/more"] = lcov({{"", {"Differ/Compare.cs"}}});
    EXPECT_TRUE(world.check({compare}).is("pass", "ambiguous-path", {{"level", "note"}}));
}

TEST(Waivers, OfPathsExcuseAComponentWhenTheyCoverAllItsCode) {
    World world = waiving("path = '" + compare + "'");
    world.files["src/tools/Differ/IDiffer.cs"] = "interface IDiffer {}\n";
    world.files["src/tools/Differ/Parser.cs"] = "// <auto-generated/>\n" + csharp("Parser");
    const Outcome outcome = world.release();
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("waived"), 1);
    EXPECT_EQ(outcome.count("unmeasured"), 0);
}

TEST(Waivers, OfAComponentHoldBesideThoseOfOtherPaths) {
    World world = waiving("component = 'Differ'");
    *world.files["covscope.toml"] += waiver_of("path = 'docs'");
    EXPECT_TRUE(world.release().is("pass", "component-absent", {{"level", "note"}}));
}

TEST(Waivers, MatchANameThatLooksLikeAGlob) {
    const std::string odd = "src/tools/Differ/[id].cs";
    World world = waiving("path = '" + odd + "'");
    world.files[odd] = csharp("Id");
    EXPECT_EQ(world.check({odd}).status(odd), "waived");
}

TEST(Waivers, OfTestsMatchWholeNames) {
    const config::Config config = config::parse("", waiver_of("test = 'Db*'") + waiver_of("test = 'Tax'"));
    const settle::Waivers waivers(config.waivers, "2026-06-15");
    const auto is_waived = [&](const std::string& name) {
        return !waivers.covering(Subject{.test_names = {name}}).empty();
    };
    EXPECT_TRUE(is_waived("Db/Store.saves"));
    EXPECT_TRUE(is_waived("Tax"));
    EXPECT_FALSE(is_waived("Taxes"));
}

TEST(Waivers, LeaveAnExemptFileNotShipped) {
    World world = waiving("path = 'src/Pay.Demo'", core_and_differ);
    world.files["src/Pay.Demo/Pay.Demo.csproj"] = csproj();
    world.files["src/Pay.Demo/Pay.cs"] = csharp("Pay");
    world.strict = true;
    const Outcome outcome = world.check({"src/Pay.Demo/Pay.cs"});
    EXPECT_TRUE(outcome.is("pass", "weak-exemption", {{"level", "note"}}));
    EXPECT_EQ(outcome.count("not-shipped"), 1);
}

TEST(Waivers, AreReportedAsExpiredOnceAndOnlyWhenTheyAre) {
    EXPECT_TRUE(waiving("component = 'Differ'").release().findings("waiver-expired").empty());
    const Outcome component = waiving("component = 'Differ'", core_only, "2020-01-01").release();
    EXPECT_EQ(component.findings("waiver-expired", {{"component", "Differ"}}).size(), 1);
    EXPECT_EQ(waiving("path = 'src'", core_only, "2020-01-01").release().finding("waiver-expired", "component"), "");
}

TEST(ScopeNarrowed, IsNotExcusedByWhatTheBaseSaidOfAnother) {
    EXPECT_EQ(narrowings(waiver_of("component = 'Core'"), waiver_of("component = 'Differ'")), 1);
    for (const std::string key : {"name", "manifest"}) {
        const std::string table = "[[component]]\nrole = 'tool'\nreason = 'Build only'\n" + key;
        const Findings findings = narrowed_by(table + " = 'a'", table + " = 'b'");
        ASSERT_EQ(findings.size(), 1);
        EXPECT_EQ(findings[0].message, "this change gives the role tool to b");
        EXPECT_EQ(findings[0].cause, "its reason is: Build only");
    }
}

TEST(Waivers, ShowTheirLastDayOnlyIfTheyHaveOne) {
    const auto message = [](const std::string& until) {
        return waiving("component = 'Differ'", core_only, until)
            .check({compare})
            .finding("component-not-measured", "message");
    };
    EXPECT_THAT(message(""), ::testing::EndsWith("(waived: Nightly job)"));
    EXPECT_THAT(message("2030-01-31"), ::testing::EndsWith("(waived until 2030-01-31: Nightly job)"));
}

TEST(Waivers, AreSaidToBeAddedOrExtended) {
    const auto first = [](const std::string& before, const std::string& now) { return narrowed_by(before, now).at(0); };
    const std::string lasting = waiver_of("path = 'a'");
    EXPECT_THAT(first("", lasting).message, ::testing::StartsWith("this change adds"));
    EXPECT_THAT(first(waiver_of("path = 'a'", "2030-01-31"), lasting).message,
                ::testing::StartsWith("this change extends"));
    EXPECT_EQ(first("", "[[component]]\nname = 'a'\nrole = 'tool'").cause, "");
    EXPECT_EQ(narrowings("[[component]]\nname = 'a'\nsources = ['a']", "[[component]]\nname = 'a'"), 0);
}

}  // namespace covscope::testing
