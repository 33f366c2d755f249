#include <algorithm>

#include <gmock/gmock.h>

#include "base/regex.hpp"
#include "covscope/writers/formats.hpp"
#include "unit/writers/results.hpp"
#include "writers/html/parts.hpp"
#include "writers/html/treemap.hpp"

namespace covscope::testing {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

namespace {

/// The share of the map, in percent, that the first tile with this status covers.
double tile_share(const Result& result, const std::string& status) {
    const Regex tile("class=\"tile\" \\S+ data-status=\"" + status + "\".*width:([0-9.]+)%;height:([0-9.]+)%");
    const Strings size = tile.groups(writers::html(result)).value_or(Strings{"", "0", "0"});
    return std::stod(size[1]) * std::stod(size[2]) / 100;
}

double shared_area(const writers::Box& a, const writers::Box& b) {
    const double width = std::min(a.left + a.width, b.left + b.width) - std::max(a.left, b.left);
    const double height = std::min(a.top + a.height, b.top + b.height) - std::max(a.top, b.top);
    return std::max(width, 0.0) * std::max(height, 0.0);
}

}  // namespace

TEST(MarkdownWriter, StartsWithTheVerdictAndHasTheTables) {
    const std::string page = writers::markdown(failing_result());
    EXPECT_THAT(page, StartsWith("## ❌ covscope check: FAIL\n\nchecked 2 changed files"));
    EXPECT_THAT(page, HasSubstr("| skip reason | tests |\n| --- | --: |\n| Differ | 12 |\n"));
    EXPECT_THAT(page, HasSubstr("| `Differ.cs` | not-measured |"));
}

TEST(MarkdownWriter, PutsWhatWouldBeMarkupOrAMentionInACodeSpan) {
    for (const std::string name : {"@team", "#12", "GH-12", "[a](b)", "![a](b)", "<img src=x>", "www.example.com",
                                   "https://example.com", "a@example.com", "*a*", "_a_", "$x$", "&lt", "a\\"}) {
        EXPECT_THAT(writers::markdown(failing_result(name)), HasSubstr("admit `" + name + "`\n"));
    }
}

TEST(MarkdownWriter, KeepsAQuotedCommandWhole) {
    EXPECT_THAT(writers::markdown(failing_result("`fetch-depth: 0` on a/b")),
                HasSubstr("admit `fetch-depth: 0` on `a/b`\n"));
    EXPECT_THAT(writers::markdown(failing_result("`a `<b>`")), HasSubstr("admit `` a `<b> ``\n"));
}

TEST(MarkdownWriter, NoNameEndsItsCodeSpanOrItsCell) {
    EXPECT_THAT(writers::markdown(failing_result("`<b>``")), HasSubstr("admit ``` `<b>`` ```\n"));
    EXPECT_THAT(writers::markdown(failing_result("a|b")), HasSubstr("| `a\\|b` | 12 |"));
}

TEST(MarkdownWriter, AStepSummaryIsCutToTheRoomLeftAndKeepsItsVerdict) {
    constexpr std::size_t mebibyte = std::size_t{1024} * 1024;
    Result result = failing_result();
    add_findings(result, Rule::dead_filter, 200);
    for (Finding& finding : result.findings) {
        finding.fix = finding.rule == Rule::dead_filter ? "" : finding.fix;
        finding.component = finding.message;
    }
    const std::string page = writers::step_summary(result, mebibyte - 2000);
    EXPECT_LE(page.size(), 2000);
    EXPECT_THAT(page, HasSubstr("covscope check: FAIL"));
    EXPECT_THAT(page, HasSubstr("(`dead-filter`)\n\n**The report is cut here"));
    EXPECT_EQ(writers::step_summary(result, mebibyte - 10), "");
    EXPECT_EQ(writers::step_summary(result, mebibyte + 10), "");
}

TEST(HtmlWriter, ShowsTheVerdictThenTheMapThenFindingsThenFiles) {
    const std::string page = writers::html(failing_result());
    std::size_t at = 0;
    for (const char* part : {"<strong>FAIL", "class=\"counts\"", "class=\"map", "<h2>Findings", "<h2>Files"}) {
        at = page.find(part, at);
        ASSERT_NE(at, std::string::npos) << part;
    }
}

TEST(HtmlWriter, LabelsKeepWhatTellsComponentsApart) {
    const std::vector<ComponentRow> rows{{.name = "Shop.Services.Part19", .manifest = "a/p.csproj"},
                                         {.name = "Shop.Cart.Api", .manifest = "b/p.csproj"},
                                         {.name = "Shop.Tax.Api", .manifest = "c/p.csproj"},
                                         {.name = "ui", .manifest = "apps/web/ui/package.json"},
                                         {.name = "ui", .manifest = "apps/admin/ui/package.json"}};
    EXPECT_THAT(writers::short_labels(rows),
                ::testing::ElementsAre("Part19", "Cart.Api", "Tax.Api", "ui in web", "ui in admin"));
}

TEST(HtmlWriter, LoadsNothing) {
    const std::string page = writers::html(failing_result());
    EXPECT_THAT(page, HasSubstr("default-src 'none'"));
    EXPECT_FALSE(Regex(R"(src=|href="[^#]|url\(|@import|https?:)").search(page));
}

TEST(HtmlWriter, NamesStayTextInElementsAndAttributes) {
    const std::string page = writers::html(failing_result("\"><img src=x>&{}"));
    EXPECT_THAT(page, Not(HasSubstr("<img")));
    EXPECT_THAT(page, HasSubstr("title=\"&quot;&gt;&lt;img src=x&gt;&amp;{} in &quot;"));
}

TEST(HtmlWriter, SizesTilesByTheirSourcesButKeepsASmallHoleInSight) {
    Result result = failing_result();
    EXPECT_NEAR(tile_share(result, "unmeasured"), 25, 0.01);
    result.components[0].files = 200'000;
    EXPECT_NEAR(tile_share(result, "unmeasured"), 0.4, 0.01);
}

TEST(HtmlWriter, ListsComponentsOnceWhenTheCommandHasItsOwnTable) {
    Result result = failing_result();
    EXPECT_THAT(writers::html(result), HasSubstr("<h2>Components"));
    result.tables = {{.title = "Required", .columns = {"component"}, .rows = {{"Core"}}}};
    EXPECT_THAT(writers::html(result), Not(HasSubstr("<h2>Components")));
}

TEST(HtmlWriter, HasNoSectionForWhatACommandLacks) {
    EXPECT_THAT(writers::html(passing_result()), Not(HasSubstr("<section")));
}

TEST(Treemap, FillsTheSpaceInProportionWithoutOverlap) {
    const writers::Box space{.width = 6, .height = 4};
    const std::vector<double> weights{12, 12, 8, 6, 4, 4, 2};
    const std::vector<writers::Box> boxes = writers::treemap(weights, space);
    ASSERT_EQ(boxes.size(), weights.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        EXPECT_NEAR(shared_area(boxes[i], space), weights[i] / 2, 1e-9);
        EXPECT_LT(std::max(boxes[i].width / boxes[i].height, boxes[i].height / boxes[i].width), 3);
        for (std::size_t j = 0; j < i; ++j) {
            EXPECT_NEAR(shared_area(boxes[i], boxes[j]), 0, 1e-9);
        }
    }
}

}  // namespace covscope::testing
