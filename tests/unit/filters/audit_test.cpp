#include <fmt/core.h>
#include <gmock/gmock.h>

#include "covscope/gates/rulings.hpp"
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

TEST(FilterSetsTogether, KeepToTheirOwnSolution) {
    const Files files = shop({{"src/Core/Core.sln", ""},
                              {"src/tools/Tools.sln", ""},
                              {"src/Core/a.runsettings", coverlet_including("Core")}});
    EXPECT_EQ(Audited(files).dropped(), "");
    EXPECT_EQ(Audited(shop({{"src/Core/a.runsettings", coverlet_including("Core")}})).dropped(), "Differ");
}

TEST(FilterSetsForCauses, LeaveOutCodecovAndPassOverDamage) {
    const Audited audit(shop({{"codecov.yml", "ignore: [src/Core]"},
                              {"a.runsettings", "<RunSettings>"},
                              {"b.runsettings", coverlet_including("Core")}}));
    EXPECT_EQ(audit.dropped(), "Core Differ");
    EXPECT_EQ(audit.result.verdict.name(), "error");
    const FilterSets sets = filters::filter_sets(audit.tree, audit.components);
    for (const Component& component : audit.components) {
        EXPECT_EQ(gates::dropping(sets, component).has_value(), component.name != "Core") << component.name;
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
}

TEST(DroppedFiles, DropTheirComponentWhenOnlyFilesWithoutCodeAreLeft) {
    EXPECT_EQ(Audited(c_folders({{"gcovr.cfg", "exclude = tool/main"}, {"tool/names.c", "extern int n;"}})).dropped(),
              "tool");
}

/// A file with `{}` where the suggestion goes, and what separates that from the entry before it.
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

}  // namespace
}  // namespace covscope::testing
