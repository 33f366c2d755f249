// Tests each kind of waiver against each rule that is about a component, a file or a function.
#include <functional>

#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "unit/filters/audited.hpp"
#include "unit/settle/worlds.hpp"

namespace covscope::testing {
namespace {

/// Runs a command with this configuration, and gives the levels of the rule's findings.
using Trial = std::function<Strings(const std::string& config, const std::string& rule)>;

Strings levels_in(const Outcome& outcome, const std::string& rule) {
    return mapped(outcome.findings(rule), [](const Json::Value& finding) { return finding["level"].asString(); });
}

/// A Trial that runs `check` on the edits, or `release` if there are none.
Trial trial(World world, Files edits = {}) {
    return [world = std::move(world), edits = std::move(edits)](const std::string& config, const std::string& rule) {
        World configured = world;
        configured.files["covscope.toml"] = config;
        return levels_in(edits.empty() ? configured.release() : configured.check_change(edits), rule);
    };
}

Trial filter_trial(Files files) {
    return [files = std::move(files)](const std::string& config, const std::string& rule) {
        Files configured = files;
        configured["covscope.toml"] = config;
        const Findings found = those_that(Audited(shop(configured)).result.findings,
                                          [&](const Finding& one) { return info(one.rule).id == rule; });
        return mapped(found, [](const Finding& one) { return std::string(name_of(one.level)); });
    };
}

/// A rule, and a run that triggers it. The finding is always about the component Differ, its file Compare.cs, or the
/// function Compare.Save.
struct WaiverCase {
    std::string rule;
    Trial run;
    /// The kinds of waiver that excuse the finding.
    Strings excused_by;
};

std::vector<WaiverCase> waiver_cases() {
    const std::string other = "src/tools/Differ/Other.cs";
    const Modules lacking_file{{"Core", {cart, price}}, {"Differ", {other}}};
    const Files with_other{{other, csharp("Other")}};
    const Files file_filter{{other, csharp("Other")},
                            {"a.runsettings", coverlet_settings("<ExcludeByFile>**/Compare.cs</ExcludeByFile>")}};
    const Files assembly_filter{{"a.runsettings", coverlet_settings("<Exclude>[Differ]*</Exclude>")}};
    const std::string with_async = class_with("Compare", method("Save", true));
    const Files async_filter{
        {compare, with_async},
        {"a.runsettings", coverlet_settings("<ExcludeByAttribute>CompilerGenerated</ExcludeByAttribute>")}};
    const std::string conditional = "#if WINDOWS\n" + csharp("Compare") + "#endif\n";
    const std::string conditional_function = class_with("Compare", "#if WINDOWS\n" + method("Save") + "#endif\n");
    const Files edit{{compare, replace_all(csharp("Compare"), "+ 1", "+ 2")}};
    const std::string never_ran = lcov(core_only) + lcov({{"", {compare}}}, {.hits = 0});
    const Strings any{"component", "path", "filter"};
    const Strings unfiltered{"component", "path"};

    World lost = shop_world(cobertura(lacking_file), file_filter);
    lost.baseline = cobertura(core_and_differ);
    World dropped =
        shop_world(lcov(core_only) + lcov({{"", {other}}}) + lcov({{"", {compare}}}, {.hits = 0}), with_other);
    dropped.baseline = lcov(core_and_differ) + lcov({{"", {other}}});
    dropped.max_drop = 1;
    World missed =
        shop_world(lcov(core_only) + lcov({{"", {other}}}) + lcov({{"", {compare}}}, {.hits = 0}), with_other);
    missed.fail_under = 80;
    World ambiguous = shop_world(cobertura(core_only), {{"old/Differ/Compare.cs", csharp("Compare")}});
    ambiguous.reports["out/more"] = lcov({{"", {"Differ/Compare.cs"}}});
    const World stale = shop_world(lcov(core_only) + lcov({{"", {compare}}}, {.line = 40}));
    World old = shop_world(lcov(core_and_differ));
    old.reports["out/old"] = lcov({{"", {compare}}}, {.line = 40});
    const Files readme{{"README.md", "Shop!\n"}};

    return {
        {"component-not-measured", trial(shop_world(cobertura(core_only), assembly_filter), edit), any},
        {"component-absent", trial(shop_world(cobertura(core_only), assembly_filter)), any},
        {"component-never-ran", trial(shop_world(never_ran)), unfiltered},
        {"file-not-measured", trial(shop_world(cobertura(lacking_file), file_filter), edit), any},
        {"file-absent", trial(shop_world(cobertura(lacking_file), file_filter)), any},
        {"file-uncertain",
         trial(shop_world(cobertura(lacking_file), {{other, csharp("Other")}, {compare, conditional}})), unfiltered},
        {"function-not-measured",
         trial(shop_world(cobertura(core_and_differ), async_filter)),
         {"component", "path", "filter", "function"}},
        {"function-uncertain",
         trial(shop_world(cobertura(core_and_differ), {{compare, conditional_function}})),
         {"component", "path", "function"}},
        {"file-not-outlined",
         trial(shop_world(cobertura(core_and_differ)), {{compare, class_with("Compare", "#line hidden\n")}}),
         {"component", "path"}},
        {"scope-lost", trial(shop_world(cobertura(lacking_file), with_other), {{compare, conditional}}), unfiltered},
        {"scope-narrowed",
         trial(shop_world(cobertura(core_and_differ), {{compare, class_with("Compare", method("Save"))}}),
               {{compare, class_with("Compare", "    [ExcludeFromCodeCoverage]\n" + method("Save"))}}),
         {"component", "path", "function"}},
        {"weak-exemption",
         trial(shop_world(cobertura(core_only),
                          {{"src/tools/Differ/Differ.csproj", std::nullopt},
                           {"src/tools/Differ/Differ.Demo.csproj",
                            csproj("<PropertyGroup><AssemblyName>Differ.Demo</AssemblyName></PropertyGroup>")}}),
               edit),
         {"path"}},
        {"unowned-source",
         trial(shop_world(cobertura(core_only), {{"src/tools/Differ/Differ.csproj",
                                                  csproj(R"(<ItemGroup><Compile Remove="Compare.cs"/></ItemGroup>)")}}),
               edit),
         {"path"}},
        {"ambiguous-path", trial(ambiguous, edit), unfiltered},
        {"stale-report", trial(stale, edit), {"path"}},
        {"old-report", trial(old, edit), {"path"}},
        {"coverage-lost", trial(lost, readme), any},
        {"coverage-dropped", trial(dropped, readme), {"path"}},
        {"patch-coverage", trial(missed, edit), {"path"}},
        {"component-filtered", filter_trial(assembly_filter), any},
        {"file-filtered", filter_trial(file_filter), any},
        {"function-filtered", filter_trial(async_filter), {"component", "path", "filter", "function"}},
    };
}

}  // namespace

TEST(WaiverTable, EachKindExcusesWhatItsSubjectCoversAndNothingElse) {
    const std::map<std::string, std::string> waivers{
        {"component", waiver_table("component = 'Differ'")},
        {"path", waiver_table("path = '" + compare + "'")},
        {"function", waiver_table("path = '" + compare + "'\nfunction = 'Compare.Save'")},
        {"filter", waiver_table("filter = ['**/Compare.cs', '[Differ]*', 'CompilerGenerated']")},
        {"test", waiver_table("test = '*'")}};
    for (const auto& [rule, run, excused_by] : waiver_cases()) {
        const Strings unwaived = run("", rule);
        ASSERT_THAT(unwaived, ::testing::ElementsAre(::testing::Ne("note"))) << rule;
        for (const auto& [kind, config] : waivers) {
            if (has(excused_by, kind)) {
                EXPECT_THAT(run(config, rule), ::testing::Each("note")) << kind << " against " << rule;
                EXPECT_THAT(run(config, "waiver-unused").size(), ::testing::Le(kind == "filter" ? 2U : 0U))
                    << kind << " against " << rule;
            } else {
                EXPECT_EQ(run(config, rule), unwaived) << kind << " against " << rule;
            }
        }
    }
}

}  // namespace covscope::testing
