#include <algorithm>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "coverage/rulings.hpp"
#include "rules/coverage.hpp"
#include "settle/settle.hpp"
#include "support/shop.hpp"
#include "unit/filters/audited.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

std::string coverlet_including(const std::string& assembly) {
    return runsettings_for("XPlat code coverage", "<Include>[" + assembly + "]*</Include>");
}

TEST(FilterSetsTogether, AdmitWhatAnyAlternativeAdmits) {
    EXPECT_EQ(
        Audited(shop({{"a.runsettings", coverlet_including("Core")}, {"b.runsettings", coverlet_including("Differ")}}))
            .dropped(),
        "");
}

TEST(FilterSetsTogether, AreNotMaskedByOneWithNoFilter) {
    const Files files = shop({{"a.runsettings", coverlet_including("Core")},
                              {"b.runsettings", runsettings_for("Code Coverage", "<Format>cobertura</Format>")}});
    EXPECT_EQ(Audited(files).dropped(), "Differ");
}

TEST(FilterSetsTogether, DropWhatAnyStageDrops) {
    const Files files =
        shop({{"a.runsettings", coverlet_including("Core")}, {"ci.sh", "reportgenerator -assemblyfilters:-Core"}});
    EXPECT_EQ(Audited(files).dropped(), "Core Differ");
}

TEST(FilterSetsTogether, GiveTheFixForEveryStage) {
    const Files files =
        shop({{"a.runsettings", coverlet_including("Core")}, {"ci.sh", "reportgenerator -assemblyfilters:+Core"}});
    EXPECT_EQ(Audited(files).first(Rule::component_filtered).fix,
              "add [Differ]* to Include; then at ci.sh:1, add +Differ to -assemblyfilters");
}

TEST(FilterSetsTogether, BlameTheFirstThatDropsAndNoOtherOfItsStageNorOneThatAdmits) {
    const Audited audit(shop({{"a.runsettings", coverlet_including("Core")},
                              {"b.runsettings", coverlet_including("Core")},
                              {"codecov.yml", "ignore: [docs]"}}));
    EXPECT_EQ(audit.places(Rule::component_filtered), "a.runsettings:3");
    EXPECT_EQ(audit.first(Rule::component_filtered).fix, "add [Differ]* to Include");
}

TEST(FilterSetsTogether, KeepToTheirOwnSolution) {
    const Files files = shop({{"src/Core/Core.sln", ""},
                              {"src/tools/Tools.sln", ""},
                              {"src/Core/a.runsettings", coverlet_including("Core")}});
    EXPECT_EQ(Audited(files).dropped(), "");
    EXPECT_EQ(Audited(shop({{"src/Core/a.runsettings", coverlet_including("Core")}})).dropped(), "Differ");
}

TEST(FilterSetsForCauses, PassOverAStageThatDoesNotApply) {
    const Audited audit(shop({{"a.runsettings", coverlet_including("Core")}, {".coveragerc", "[report]\nomit = a"}}));
    EXPECT_TRUE(coverage::joint_ruling(audit.sets, audit.components.at(1)).drops());
}

TEST(FilterSetsForCauses, LeaveOutCodecovAndPassOverDamage) {
    const Audited audit(shop({{"codecov.yml", "ignore: [src/Core]"},
                              {"a.runsettings", "<RunSettings>"},
                              {"b.runsettings", coverlet_including("Core")}}));
    EXPECT_EQ(audit.dropped(), "Core Differ");
    EXPECT_EQ(audit.result.verdict.name(), "error");
    const FilterSets sets = filters::filter_sets(audit.tree, audit.components);
    for (const Component& component : audit.components) {
        EXPECT_EQ(coverage::joint_ruling(sets, component).drops(), component.name != "Core") << component.name;
    }
}

TEST(FiltersOfBystanders, NeitherApplyNorFail) {
    const Audited audit(shop({{"a.runsettings", coverlet_including("Core")},
                              {"samples/b.runsettings", coverlet_including("*")},
                              {"docs/c.runsettings", coverlet_including("my-lib")},
                              {"tests/fixtures/d.runsettings", "<RunSettings>"}}));
    EXPECT_EQ(audit.dropped(), "Differ");
    EXPECT_EQ(audit.result.findings.size(), 1);
}

TEST(DeadFilters, AreIncludesAndMovedPathsButNotGuards) {
    const Audited audit(c_folders({{"gcovr.cfg",
                                    "filter = core/\nfilter = tool/\nfilter = gone/\nexclude = core/old/\n"
                                    "exclude = /usr/\nexclude = third_party/\nexclude = core/generated/\n"
                                    "exclude = .*\\.pb\\.cc\nexclude = core/tests/\n"}}));
    EXPECT_EQ(audit.places(Rule::dead_filter), "gcovr.cfg:3 gcovr.cfg:4");
    EXPECT_EQ(audit.result.verdict.name(), "pass");
}

TEST(DroppedFiles, ShareOneFindingWhenThereAreMany) {
    Files files = c_folders({{"gcovr.cfg", "exclude = core/net/\nexclude = core/one\n"},
                             {"core/one.c", "int f() { return 1; }"},
                             {"core/one_more.c", "extern int n;"}});
    for (int i = 0; i < 299; ++i) {
        files[fmt::format("core/net/{}.c", i)] = "int f() { return 1; }";
    }
    const Audited audit(files);
    EXPECT_EQ(audit.places(Rule::file_filtered), "core/one.c gcovr.cfg:1");
    EXPECT_THAT(audit.first(Rule::file_filtered).message, HasSubstr("300 files"));
    EXPECT_EQ(audit.first(Rule::file_filtered).fix, "remove or narrow core/net/");
}

TEST(DroppedFiles, DropTheirComponentWhenOnlyFilesWithoutCodeAreLeft) {
    EXPECT_EQ(Audited(c_folders({{"gcovr.cfg", "exclude = tool/main"}, {"tool/names.c", "extern int n;"}})).dropped(),
              "tool");
}

/// A settings file to paste a suggested filter entry into. `{}` in `text` marks the place, and `separator` goes between
/// the new entry and the one before it.
struct PastedFix {
    std::string path;
    std::string text;
    std::string separator;
};

TEST(SuggestedFilters, AdmitTheComponentWhenPasted) {
    const auto microsoft = [](const std::string& list, const std::string& entry) {
        return runsettings_for(
            "Code Coverage",
            fmt::format("<CodeCoverage><{0}s><Include><{0}>{1}</{0}>{{}}</Include></{0}s></CodeCoverage>", list,
                        entry));
    };
    const Files dotnet = shop({{"src/tools/Differ/Differ.csproj",
                                csproj("<PropertyGroup><AssemblyName>diff-tool</AssemblyName></PropertyGroup>")}});
    const Files python{{"pyproject.toml", "[project]\nname = 'shop'\n"},
                       {"src/shop/__init__.py", "def f():\n    return 1\n"}};
    const Files npm{{"package.json", R"({"name": "shop"})"}, {"src/[id]/page.js", "export function f() { return 1 }"}};
    const std::vector<std::pair<Files, PastedFix>> cases{
        {dotnet, {"a.runsettings", microsoft("ModulePath", ".*Core.dll")}},
        {dotnet, {"a.runsettings", microsoft("Source", ".*Core.*")}},
        {dotnet, {"coverage.json", R"({"CodeCoverage": {"ModulePaths": {"Include": ["Core"{}]}}})", ","}},
        {dotnet, {"a.runsettings", runsettings_for("XPlat code coverage", "<Include>[Core]*{}</Include>"), ","}},
        {dotnet, {"ci.sh", "OpenCover.Console '-filter:+[Core]*{}'", " "}},
        {dotnet, {"ci.sh", "reportgenerator '-assemblyfilters:+Core{}'", ";"}},
        {dotnet, {"ci.sh", "reportgenerator '-classfilters:+Shop.Cart{}'", ";"}},
        {dotnet, {"ci.sh", "reportgenerator '-filefilters:+*/Core/*{}'", ";"}},
        {c_folders({}), {"gcovr.cfg", "filter = core/{}", "\n"}},
        {c_folders({}), {"gcovr.toml", "filter = ['core/'{}]", ","}},
        {c_folders({}), {"ci.sh", "cd build; gcovr -r .. -f ../core/{}", " "}},
        {c_folders({}), {"ci.sh", "lcov -e a.info '*/core/*'{}", " "}},
        {python, {".coveragerc", "[run]\nsource = other{}", ","}},
        {python, {".coveragerc", "[run]\ninclude = other/*{}", ","}},
        {npm, {".nycrc", R"({"include": ["other"{}]})", ","}},
        {npm, {"jest.config.json", R"({"collectCoverageFrom": ["other/**"{}]})", ","}}};
    for (auto [files, fix] : cases) {
        files[fix.path] = replace_all(fix.text, "{}", "");
        const std::string suggestion = Audited(files).suggestion();
        files[fix.path] = replace_all(fix.text, "{}", fix.separator + suggestion);
        const Audited mended(files);
        EXPECT_EQ(mended.result.verdict.name(), "pass") << *files[fix.path];
        EXPECT_EQ(mended.places(Rule::filter_uncertain), "") << *files[fix.path];
    }
}

TEST(FilterSetsTogether, TakeTheMostLenientAlternative) {
    const auto verdicts = [](const std::string& first, const std::string& second) {
        const Audited audit(c_folders({}), {"lcov -r a " + first + " -o b", "lcov -r a " + second + " -o c"});
        return audit.dropped() + "|" + audit.places(Rule::filter_uncertain);
    };
    EXPECT_EQ(verdicts("'*/tool/*'", "'tool/*'"), "|no file");
    EXPECT_EQ(verdicts("'tool/*'", "'/usr/*'"), "|");
}

TEST(FilterSetsTogether, StayInDoubtWhenALaterStageAdmits) {
    const Audited audit(c_folders({{"codecov.yml", "ignore: [docs]"}, {"ci.sh", "lcov -r a 'tool/*'"}}));
    EXPECT_EQ(audit.count("uncertain"), 1);
    EXPECT_EQ(audit.count("admitted"), 1);
    EXPECT_EQ(audit.count("files_dropped"), 0);
    EXPECT_EQ(audit.first(Rule::filter_uncertain).message, "the coverage filters may drop tool");
    EXPECT_EQ(audit.rulings(), "admitted admitted uncertain admitted");
    EXPECT_FALSE(coverage::joint_ruling(audit.sets, audit.components.back()).drops());
}

TEST(FiltersThatDropNothing, StillAdmit) {
    const Files idle{
        {"a.runsettings", runsettings({})},
        {"b.runsettings", runsettings_for("XPlat code coverage", "<Include/>")},
        {"c.runsettings", runsettings_for("XPlat code coverage", "<ExcludeByFile>Cart.cs</ExcludeByFile>")},
        {"ci.sh", "reportgenerator '-assemblyfilters:+*' '-classfilters:+*'"}};
    for (const auto& file : idle) {
        EXPECT_EQ(Audited(shop({file})).count("admitted"), 2) << file.first;
    }
    EXPECT_EQ(
        Audited(shop({{"a.runsettings", runsettings({})}, {"b.runsettings", coverlet_including("Core")}})).dropped(),
        "");
}

TEST(IncludesThatAreNotAudited, AdmitNothingAndLeaveExclusionsInForce) {
    const Audited unknown(c_folders({}), {"gcovr -f $SOURCES -e /usr/"});
    EXPECT_EQ(unknown.result.verdict.name(), "empty");
    EXPECT_THAT(unknown.first(Rule::no_filters).cause, HasSubstr("could not be audited"));
    EXPECT_EQ(Audited(c_folders({}), {"gcovr -f $SOURCES -e tool/"}).dropped(), "tool");
    const Audited partly(shop(), {"coverlet --include '[Core]*' --include $MORE"});
    EXPECT_EQ(partly.count("admitted"), 1);
    EXPECT_EQ(partly.count("unfiltered"), 1);
    EXPECT_EQ(partly.rulings(), "admitted unfiltered");
    EXPECT_THAT(
        partly.result.summary,
        ::testing::ElementsAre("checked 2 required components against 1 filter set: 1 admitted, 1 with no filter",
                               "1 not audited"));
}

TEST(NoFilters, IsNotSaidBesideAnotherReason) {
    for (const Files& files :
         {c_folders({{"gcovr.cfg", "filter = ("}}), c_folders({{"gcovr.cfg", "filter"}}), Files{{"README.md", ""}}}) {
        const Audited audit(files);
        EXPECT_EQ(audit.count("admitted"), 0);
        EXPECT_EQ(std::ranges::count(audit.result.findings, Rule::no_filters, &Finding::rule), 0);
    }
}

TEST(DeadFilters, AreExclusionsThatMissWhatTheyWereWrittenFor) {
    const auto is_dead = [](const std::string& entry) {
        return !Audited(c_folders({{"codecov.yml", "ignore: ['" + entry + "']"}})).places(Rule::dead_filter).empty();
    };
    for (const char* entry : {"legacy/**", "net", "**/tool/*", "*/core/old/*"}) {
        EXPECT_TRUE(is_dead(entry)) << entry;
    }
    for (const char* entry : {"docs", "setup.py", "**/boost/**", "core/**/*.inc", ".tox/*", "tool"}) {
        EXPECT_FALSE(is_dead(entry)) << entry;
    }
}

TEST(DeadFilters, AreExclusionsOfOwnAssembliesButNotOfOthers) {
    const Files renamed = shop(
        {{"src/Core/Core.csproj", csproj("<PropertyGroup><AssemblyName>Shop.Base</AssemblyName></PropertyGroup>")}});
    const auto is_dead = [&](const std::string& entry) {
        return !Audited(renamed, {"OpenCover.Console '-filter:+[*]* -" + entry + "'"})
                    .places(Rule::dead_filter)
                    .empty();
    };
    for (const char* entry : {"[Core]*", "[Shop.Old]*", "[differ]*"}) {
        EXPECT_TRUE(is_dead(entry)) << entry;
    }
    for (const char* entry : {"[Moq]*", "[xunit.*]*", "[Shop.Web.Tests]*", "[Shop.Base]Shop.Generated*"}) {
        EXPECT_FALSE(is_dead(entry)) << entry;
    }
}

TEST(DeadFilters, AreReportedOnceForAnEntryInSeveralSets) {
    const Audited audit(
        c_folders({{"gcovr.cfg", "exclude = core/old/\n"}, {"ci.sh", "gcovr -e /usr/\ngcovr -e /opt/"}}));
    EXPECT_EQ(audit.count("filter_sets"), 2);
    EXPECT_EQ(audit.result.findings.size(), 1);
}

TEST(DroppedFiles, HaveAFindingEachUpToThree) {
    Files files = c_folders({{"gcovr.cfg", "filter = core/cart\nfilter = tool/main\n"},
                             {"core/a.c", "int f() { return 1; }"},
                             {"core/b.c", "int f() { return 1; }"}});
    EXPECT_EQ(Audited(files).places(Rule::file_filtered), "core/a.c core/b.c core/net/socket.c");
    files["tool/c.c"] = "int f() { return 1; }";
    const Finding shared = Audited(files).first(Rule::file_filtered);
    EXPECT_EQ(shared.where.text(), "gcovr.cfg:1");
    EXPECT_EQ(shared.component, "");
    EXPECT_EQ(shared.fix, R"(add filter = core/a\.c, and likewise for the others)");
}

TEST(DroppedFiles, AreNotMissedWhenGeneratedMarkedOrTests) {
    const Files others{{"src/Core/Made.cs", "// <auto-generated/>\n" + csharp("Made")},
                       {"src/Core/Marked.cs", "[ExcludeFromCodeCoverage] class Marked { int F() { return 1; } }"},
                       {"src/Core/Mode.cs", "enum Mode { A }"}};
    EXPECT_EQ(Audited(shop(others), {"coverlet --exclude-by-file '**/M*.cs'"}).count("files_dropped"), 0);
    EXPECT_EQ(Audited(c_folders({{"core/cart_test.c", "int f() { return 1; }"}}), {"gcovr -e core/cart_"})
                  .count("files_dropped"),
              0);
}

TEST(DroppedFiles, AreKeptByAnyComponentThatCompilesThem) {
    const Files shared = shop(
        {{"src/tools/Differ/Differ.csproj", csproj("<ItemGroup><Compile Include='../../Core/Cart.cs'/></ItemGroup>")}});
    for (const std::string assembly : {"Core", "Differ"}) {
        EXPECT_EQ(Audited(shared, {"coverlet --exclude '[" + assembly + "]Shop.Cart'"}).count("files_dropped"), 0)
            << assembly;
    }
    EXPECT_EQ(Audited(shared, {"coverlet --exclude '[*]Shop.Cart'"}).count("files_dropped"), 1);
}

TEST(DroppedFiles, AreMissedWhenOnlySomeBuildsHaveTheirCode) {
    const Files files = c_folders({{"core/debug.c", "#ifdef DEBUG\nint f() { return 1; }\n#endif\n"}});
    EXPECT_EQ(Audited(files, {"gcovr -e core/debug"}).places(Rule::file_filtered), "core/debug.c");
}

TEST(FilterWaivers, TurnADroppedComponentIntoAWaivedOne) {
    const Files filter{{"gcovr.cfg", "filter = core/\n"}};
    const Audited plain(c_folders(filter));
    EXPECT_EQ(plain.rulings(), "admitted dropped");
    EXPECT_EQ(plain.count("dropped"), 1);
    EXPECT_EQ(plain.result.components.back().presence, Presence::unmeasured);

    Files files = c_folders(filter);
    files["covscope.toml"] = "[[waiver]]\ncomponent = 'tool'\nreason = 'Later'\n";
    const Audited waived(files);
    EXPECT_TRUE(waived.result.verdict.passed());
    EXPECT_EQ(waived.count("waived"), 1);
    EXPECT_EQ(waived.result.components.back().presence, Presence::waived);
}

TEST(FilterWaivers, OfItsPathOrItsComponentCoverADroppedFileAndNoOther) {
    const auto levels = [](const std::string& subject) {
        const Audited audit(c_folders({{"gcovr.cfg", "exclude = .*/extra.c\n"},
                                       {"core/extra.c", "int f() { return 1; }\n"},
                                       {"tool/extra.c", "int f() { return 1; }\n"},
                                       {"covscope.toml", "[[waiver]]\nreason = 'Later'\n" + subject}}));
        Strings found;
        for (const Finding& finding : audit.result.findings) {
            found.push_back(fmt::format("{} {}", finding.component, name_of(finding.level)));
        }
        return found;
    };
    EXPECT_THAT(levels("path = 'core/extra.c'"), ::testing::ElementsAre("tool warning", "core note"));
    EXPECT_THAT(levels("component = 'tool'"), ::testing::ElementsAre("core warning", "tool note"));
}

TEST(FilterFindings, ForManyFilesKeepTheirComponentAndAWaivedOneApart) {
    Files files = c_folders({{"gcovr.cfg", "filter = (?!core/extra)\n"},
                             {"covscope.toml", "[[waiver]]\nreason = 'Later'\npath = 'core/extra0.c'"}});
    for (int i = 0; i < 5; ++i) {
        files[fmt::format("core/extra{}.c", i)] = "int f() { return 1; }\n";
    }
    const Finding finding = Audited(files).first(Rule::file_filtered);
    EXPECT_THAT(finding.message, HasSubstr("drop 4 files"));
    EXPECT_EQ(finding.component, "core");
    EXPECT_THAT(finding.fix, ::testing::EndsWith("and likewise for the others"));
}

TEST(FilterSummary, CountsOneAndSeveralInTheirOwnWords) {
    const auto second_line = [](const std::string& lines) {
        const std::string code = "int f() { return 1; }\n";
        return Audited(c_folders({{"gcovr.cfg", lines}, {"core/x.c", code}, {"core/y.c", code}})).result.summary.at(1);
    };
    EXPECT_EQ(second_line("exclude = core/x\nexclude = (\n"), "1 file with code dropped, 1 invalid filter");
    EXPECT_EQ(second_line("exclude = core/[xy]\nexclude = (\nexclude = *\n"),
              "2 files with code dropped, 2 invalid filters");
    EXPECT_EQ(Audited(c_folders({})).first(Rule::no_filters).cause, "");
    EXPECT_EQ(Audited({}).result.summary.at(0), "checked 0 required components against 0 filter sets");
}

TEST(FilterFindings, ForManyFilesNameNoComponentIfOneDiffers) {
    const Component core{.name = "core", .role = Role::shipped};
    const Component tool{.name = "tool"};
    const Discovery discovery{.components = {core}};
    const coverage::FilterLoss usual{.component = &core, .path = "a.c", .cause = {.fix = "add a"}};
    const coverage::FilterLoss other{.component = &tool, .path = "b.c", .cause = {.fix = "add b"}};
    Result result{.checked = 1};
    for (const rules::FilterRule family : rules::filter_rules()) {
        append(result.findings, family({.discovery = &discovery, .files = {usual, other, usual, usual}}));
    }
    settle::settle(result);
    const Finding& finding = result.findings.at(0);
    EXPECT_EQ(finding.component, "");
    EXPECT_EQ(finding.fix, "add a, and likewise for the others");
}

}  // namespace
}  // namespace covscope::testing
