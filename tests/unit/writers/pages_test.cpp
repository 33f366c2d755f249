#include <algorithm>
#include <map>

#include <gmock/gmock.h>

#include "base/lists.hpp"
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

TEST(MarkdownWriter, GivesEachChangedSourceARowAndCountsTheRest) {
    Result result = failing_result();
    result.files[1].unmeasured = {{9, 9}};
    append(result.files, {{"CartTests.cs", Status::not_shipped}, {"Demo.cs", Status::not_shipped}, {"a.md"}});
    const std::string page = writers::markdown(result);
    EXPECT_THAT(page, HasSubstr("| `Cart.cs` | measured | 1 of 5 | 4-6; not measured: 9 |\n\n"
                                "Other changed files: 2 not shipped (tests, samples and the like), 1 not source.\n"));
    for (const char* unwanted : {"CartTests.cs", "Core.csproj", "Differ.xml"}) {
        EXPECT_THAT(page, Not(HasSubstr(unwanted)));
    }
}

TEST(MarkdownWriter, LinksMissedLinesAsEachHostSpellsThem) {
    using Host = WebView::Host;
    const std::map<Host, std::string> links{
        {Host::github, "[4-6](https://h/r/blob/c0/Cart.cs#L4-L6), [9](https://h/r/blob/c0/Cart.cs#L9)"},
        {Host::gitlab, "[4-6](https://h/r/-/blob/c0/Cart.cs#L4-6), [9](https://h/r/-/blob/c0/Cart.cs#L9)"},
        {Host::azure, "[4-6](https://h/r?path=/Cart.cs&version=GCc0&line=4&lineEnd=7&"},
        {Host::bitbucket, "[4-6](https://h/r/src/c0/Cart.cs#lines-4:6), [9](https://h/r/src/c0/Cart.cs#lines-9)"}};
    Result result = failing_result();
    for (const auto& [host, link] : links) {
        result.web_view = {host, "https://h/r", "c0", {"Differ.cs"}};
        EXPECT_THAT(writers::markdown(result), HasSubstr(link));
        EXPECT_THAT(writers::markdown(result), HasSubstr("| `Differ.cs` | not-measured |"));
    }
}

TEST(MarkdownWriter, NoNameEndsItsLink) {
    Result result = failing_result("a](x) <b>|`#?");
    result.web_view = {.url = "https://h/r (1)", .commit = "c0"};
    EXPECT_THAT(
        writers::markdown(result),
        HasSubstr(
            "| [`` a](x) <b>\\|`#?.cs ``](https://h/r%20%281%29/blob/c0/a%5D%28x%29%20%3Cb%3E%7C%60%23%3F.cs) |"));
}

TEST(MarkdownWriter, FoldsAwayWarningsAboutOtherComponentsButNoError) {
    Result result = failing_result();
    const Subject other{.kind = Subject::Kind::component, .is_untouched = true};
    result.findings.push_back({.rule = Rule::component_absent, .message = "Old is absent", .subject = other});
    const std::string folded = "1 finding about code that this change leaves alone</summary>\n\n- **warning:** Old";
    EXPECT_THAT(writers::markdown(result), HasSubstr(folded));
    result.findings.back().level = Level::error;
    EXPECT_THAT(writers::markdown(result), Not(HasSubstr("<details>")));
}

TEST(MarkdownWriter, ComparesWithTheBaselineAndSaysWhatEachShareLeavesOut) {
    Result result = failing_result();
    result.components[0].trend = {{.lines = 10, .lines_hit = 8}, {.lines = 16, .lines_hit = 10}};
    result.components[0].files_left_out = 3;
    result.components[1].trend = {{.lines = 2, .lines_hit = 1}, {.lines = 4, .lines_hit = 2}};
    EXPECT_THAT(writers::markdown(result),
                HasSubstr("| files left out |\n| --- | --- | --- | --- | --: |\n"
                          "| Core | down 17.50 points | 8 of 10 lines (80%) | 10 of 16 lines (62.5%) | 3 |\n\n"));
}

TEST(MarkdownWriter, ALargeChangeFitsACommentAndClosesItsFold) {
    Result result = failing_result();
    result.files.resize(5000, result.files[1]);
    const std::string page = writers::markdown(result);
    EXPECT_LE(page.size(), 60'000);
    EXPECT_THAT(page, HasSubstr("<summary>4980 more rows</summary>"));
    EXPECT_THAT(page, HasSubstr(" |\n\n</details>\n\n**The report is cut here"));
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

TEST(HtmlWriter, ShowsTheVerdictThenItsReasonsThenFindingsThenTheMapThenFiles) {
    const std::string page = writers::html(failing_result());
    std::size_t at = 0;
    for (const char* part : {"<strong>FAIL", "class=\"reasons\"", "<h2>Findings", "class=\"map", "<h2>Files"}) {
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

TEST(HtmlWriter, OfNamesakesOnlyTheOneWithTheErrorIsMarked) {
    Result result = failing_result("Core");
    result.components = {{.name = "Core", .manifest = "a/Core.csproj", .presence = Presence::measured},
                         {.name = "Core", .manifest = "b/Core.csproj", .presence = Presence::measured}};
    result.findings[0].subject.manifest = "b/Core.csproj";
    const std::string page = writers::html(result);
    EXPECT_THAT(page, HasSubstr(R"(href="#component-0" data-status="measured")"));
    EXPECT_THAT(page, HasSubstr(R"(href="#component-1" data-status="has-errors")"));
}

TEST(HtmlWriter, ALongTableHoldsItsOtherRowsAsText) {
    Result result = passing_result();
    result.tables = {{.title = "Long", .columns = {"name", "count", "note"}}};
    result.tables[0].rows.resize(200, {"a", std::size_t{1}, ""});
    append(result.tables[0].rows, {{"<b>\t", std::size_t{1}, ""}, {"c", std::size_t{1}, "d"}});
    EXPECT_THAT(writers::html(result), HasSubstr("2 more rows</summary><pre>&lt;b&gt;\\t\t1\t \nc\t\td\n</pre>"));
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
