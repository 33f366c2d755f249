#include <gmock/gmock.h>

#include "support/scratch.hpp"
#include "support/shop.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

std::string settings_including(const std::string& module) {
    return "<Configuration><CodeCoverage><ModulePaths>\n<Include>\n<ModulePath>.*" + module +
           "\\.dll$</ModulePath>\n</Include></ModulePaths></CodeCoverage></Configuration>\n";
}

Files shop_measuring_core(Files more = {}) {
    more.emplace("build/test.runsettings", settings_including("Core"));
    return shop(more);
}

TEST(FiltersCommand, FailsForADroppedComponentAndShowsEachRuling) {
    Scratch scratch;
    const Outcome outcome = scratch.start(shop_measuring_core()).run({"filters"});
    EXPECT_TRUE(outcome.is("fail", "component-filtered",
                           {{"component", "Differ"}, {"path", "build/test.runsettings"}, {"line", 2}}));
    EXPECT_EQ(outcome.count("admitted"), 1);
    EXPECT_EQ(outcome.count("dropped"), 1);
    EXPECT_EQ(outcome.json["rulings"][0]["filter"], "build/test.runsettings:3");
    EXPECT_EQ(outcome.json["rulings"][0]["ruling"], "admitted");
    EXPECT_EQ(outcome.json["rulings"][1]["ruling"], "dropped");
    EXPECT_EQ(outcome.component("Differ")["required"], true);
    EXPECT_EQ(outcome.component("Differ")["presence"], "unmeasured");
}

TEST(FiltersCommand, IsEmptyWithNoFilterOrNoComponent) {
    Scratch scratch;
    EXPECT_TRUE(scratch.start({{"codecov.yml", "ignore: [docs]"}}).run({"filters"}).is("empty", "no-components"));
    EXPECT_TRUE(scratch.commit(shop({{"codecov.yml", "comment: false"}})).run({"filters"}).is("empty", "no-filters"));
}

TEST(FiltersCommand, AuditsOnlyWhatIsNamed) {
    Scratch scratch;
    scratch.start(shop_measuring_core()).write({{"out/mine.txt", settings_including("Differ")}});
    EXPECT_TRUE(scratch.run({"filters", "out/mine.txt"}).is("fail", "component-filtered", {{"component", "Core"}}));
    EXPECT_TRUE(
        scratch.run({"-C", "src", "filters", "../build"}).is("fail", "component-filtered", {{"component", "Differ"}}));
    const Outcome both = scratch.run({"filters", "out/mine.txt", "build/*.runsettings"});
    EXPECT_TRUE(both.is("pass"));
    EXPECT_EQ(both.count("filter_sets"), 2);
}

TEST(FiltersCommand, NeverPassesOnAFileThatIsMissingUnknownOrDamaged) {
    Scratch scratch;
    scratch.start(shop({{"all.runsettings", settings_including("")}}));
    EXPECT_TRUE(scratch.run({"filters", "all.runsettings", "gone.runsettings"}).is("empty", "no-filters"));
    EXPECT_TRUE(scratch.run({"filters", "README.md"}).is("error", "bad-input", {{"path", "README.md"}}));
    scratch.write({{"out/ci.yml", "steps:\n - run: gcovr\n  - [a\n"}});
    EXPECT_TRUE(scratch.run({"filters", "all.runsettings", "out/ci.yml"}).is("error", "bad-input", {{"line", 3}}));
    const Files damaged{{"a.runsettings", "<RunSettings>\n<A>"},
                        {"codecov.yml", "ignore: [a\n"},
                        {".nycrc", "{\"include\":"},
                        {".coveragerc", "omit = a\n"},
                        {".codecov.yml", "ignore: {src: all}"},
                        {".c8rc", R"({"include": {"src": true}})"},
                        {"gcovr.toml", "filter = ["}};
    for (const auto& file : damaged) {
        EXPECT_TRUE(scratch.write({file}).run({"filters"}).is("error", "bad-input", {{"path", file.first}}));
        scratch.write({{file.first, std::nullopt}});
    }
}

TEST(FiltersCommand, TakesFiltersByFlag) {
    Scratch scratch;
    scratch.start(shop());
    const std::vector<Strings> flags{{"--coverlet-include", "[Core]*,[Web]*"},
                                     {"--coverlet-exclude-by-file", scratch.root() + "/src/tools/**"},
                                     {"--opencover-filter", "+[*]* -[Differ]*"},
                                     {"--assembly-filters=-Differ"},
                                     {"--command", "dotnet test /p:Exclude=[Differ]*"}};
    for (Strings arguments : flags) {
        arguments.insert(arguments.begin(), "filters");
        const Outcome outcome = scratch.run(arguments);
        EXPECT_TRUE(outcome.is("fail", "component-filtered", {{"component", "Differ"}})) << arguments[1];
        EXPECT_EQ(outcome.count("dropped"), 1);
        EXPECT_THAT(outcome.finding("component-filtered", "cause"), HasSubstr("the command line"));
    }
}

TEST(FiltersCommand, HonoursWaiversUntilTheyExpire) {
    const auto waiving = [](const std::string& subject, const std::string& until) {
        return Files{{"covscope.toml", "[[waiver]]\n" + subject + "\nreason = 'nightly'\nuntil = " + until + "\n"}};
    };
    Scratch scratch;
    scratch.start(shop_measuring_core());
    for (const char* subject : {"component = 'Differ'", "path = 'src/tools/**'"}) {
        const Outcome outcome = scratch.write(waiving(subject, "2999-01-01")).run({"filters", "--strict"});
        EXPECT_TRUE(outcome.is("pass", "component-filtered", {{"level", "note"}}));
        EXPECT_EQ(outcome.count("waived"), 1);
        EXPECT_EQ(outcome.component("Differ")["presence"], "waived");
        EXPECT_TRUE(scratch.write(waiving(subject, "2001-01-01")).run({"filters"}).is("fail", "waiver-expired"));
    }
    EXPECT_TRUE(
        scratch.write(waiving("component = 'Core'", "2999-01-01")).run({"filters"}).findings("waiver-unused").empty());
}

TEST(FiltersCommand, WarnsOfADroppedFileUnlessItIsWaived) {
    Scratch scratch;
    scratch.start(shop({{"codecov.yml", "ignore:\n  - " + cart + "\n"}}));
    const Outcome outcome = scratch.run({"filters"});
    EXPECT_TRUE(outcome.is("pass", "file-filtered", {{"path", cart}, {"level", "warning"}}));
    EXPECT_EQ(outcome.count("files_dropped"), 1);
    EXPECT_TRUE(scratch.run({"filters", "--strict"}).is("fail"));
    scratch.write({{"covscope.toml", "[[waiver]]\npath = '" + cart + "'\nreason = 'glue'\n"}});
    EXPECT_TRUE(scratch.run({"filters", "--strict"}).is("pass"));
}

TEST(FiltersCommand, TakesPathWaiversForAComponentOnlyIfTheyCoverAllItsCode) {
    const auto waiving = [](const std::string& path) {
        return Files{{"covscope.toml", "[[waiver]]\npath = '" + path + "'\nreason = 'nightly'\n"}};
    };
    Scratch scratch;
    scratch.start(shop_measuring_core(
        {{"src/tools/Differ/Args.cs", csharp("Args")}, {"src/tools/Differ/Mode.cs", "enum Mode { A }"}}));
    EXPECT_TRUE(scratch.write(waiving(compare)).run({"filters"}).is("fail"));
    EXPECT_TRUE(scratch.write(waiving("**/{Args,Compare}.cs")).run({"filters"}).is("pass"));
}

TEST(FiltersCommand, WaivesEachWarningAboutAWaivedComponentAndNoOther) {
    Scratch scratch;
    scratch.start(shop({{"covscope.toml", "[[waiver]]\ncomponent = 'Core'\nreason = 'nightly'\n"}}));
    for (const char* pattern : {"*/Cart.cs", "Core/"}) {
        EXPECT_TRUE(scratch.run({"filters", "--strict", "--lcov-remove", pattern}).is("pass")) << pattern;
    }
    EXPECT_TRUE(scratch.run({"filters", "--strict", "--lcov-remove", "src/"})
                    .is("fail", "filter-uncertain", {{"component", "Differ"}, {"level", "error"}}));
}

TEST(FiltersCommand, JudgesSourcesInALanguageThatItDoesNotKnow) {
    Scratch scratch;
    scratch.start({{"covscope.toml", "[[component]]\nname = 'rules'\nsources = ['rules/*.logic']\n"},
                   {"rules/tax.logic", "rate(1).\n"},
                   {"codecov.yml", "ignore: [rules]"}});
    EXPECT_TRUE(scratch.run({"filters"}).is("fail", "component-filtered", {{"component", "rules"}}));
}

}  // namespace
}  // namespace covscope::testing
