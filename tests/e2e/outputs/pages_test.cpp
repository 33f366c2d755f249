#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "base/regex.hpp"
#include "support/shop.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// The class and number of each line of the page's diffs, as in "context:3 removed: ran:4".
std::string diff_lines(const std::string& page) {
    const auto found = Regex(R"re(<p class="(\w+)"><i>(\d*))re").all(page);
    return join(mapped(found, [](const Strings& one) { return one[1] + ":" + one[2]; }), " ");
}

std::string page_of_change(Scratch& scratch, const std::string& report) {
    check(scratch, report, {"--output=html=out/page.html"});
    return scratch.read("out/page.html");
}

std::string comment_in(Scratch& scratch, const Strings& environment) {
    scratch.write({{"out/report.info", lcov(core_only, {.hits = 0})}});
    return scratch.raw({"check", "out/report.info", "--base=main", "--format=markdown"}, environment).out;
}

TEST(DiffPage, PutsRemovedLinesWhereTheyStoodAndLeavesOutWhatIsFarFromAChange) {
    const std::string padding = "// 1\n// 2\n// 3\n// 4\n// 5\n// 6\n";
    Scratch scratch;
    scratch.start(shop({{cart, csharp("Cart") + padding + "// last\n"}}));
    scratch.commit({{cart, replace_all(csharp("Cart"), "+ 1", "+ 2") + padding}});
    const int last = static_cast<int>(lines_of(csharp("Cart") + padding).size());
    const std::string page = page_of_change(scratch, lcov(core_only));
    EXPECT_EQ(diff_lines(page),
              "context:1 context:2 context:3 removed: ran:4 context:5 context:6 context:7 gap: context:" +
                  std::to_string(last - 2) + " context:" + std::to_string(last - 1) +
                  " context:" + std::to_string(last) + " removed:");
    EXPECT_THAT(page, HasSubstr("<b>−</b>// last</p>"));
}

TEST(DiffPage, ShowsNoFileThatIsNotCode) {
    Scratch scratch;
    scratch.start(shop()).commit({{"settings.env", "TOKEN=hunter2\n"}}).edit({cart});
    EXPECT_THAT(page_of_change(scratch, lcov(core_only)), Not(HasSubstr("hunter2")));
}

TEST(DiffPage, AHugeFileIsCutAndLeavesRoomForTheOthers) {
    std::string huge = csharp("Cart");
    for (int line = 0; line < 4000; ++line) {
        huge += "// " + std::string(500, 'x') + "\n";
    }
    Scratch scratch;
    scratch.start(shop()).commit({{cart, huge}}).edit({cart, price});
    const std::string page = page_of_change(scratch, lcov(core_only));
    EXPECT_LT(page.size(), 400'000);
    EXPECT_THAT(page, HasSubstr("too long to show whole"));
    EXPECT_THAT(page, HasSubstr("id=\"diff-1\""));
}

TEST(ReleasePage, ListsWaivedAndAbsentFilesBesideTheMeasuredOnes) {
    Scratch scratch;
    scratch.start(shop({{"covscope.toml", "[[waiver]]\ncomponent = \"Differ\"\nreason = \"A tool.\"\n"}}));
    scratch.write({{"out/report.info", lcov({{"Core", {cart}}})}});
    EXPECT_TRUE(scratch.run({"release", "out/report.info", "--output=html=out/page.html"}).is("fail"));
    const std::string text = scratch.read("out/page.html");
    const auto rows =
        Regex(R"re(>(\w+\.cs)</td><td class="state".*?data-status="([\w-]+)".*?"coverage".*?>(.*?)<)re").all(text);
    EXPECT_EQ(mapped(rows, [](const Strings& row) { return row[1] + " " + row[2] + " " + row[3]; }),
              (Strings{"Price.cs not-measured ", "Cart.cs measured 100.0%", "Compare.cs waived "}));
}

TEST(CommentLinks, LeadToTheJudgedCommitOnEachService) {
    Scratch scratch;
    scratch.start(shop()).edit({cart});
    const std::string file = scratch.git({"rev-parse", "HEAD"}) + "/" + cart;
    const std::vector<std::pair<Strings, std::string>> services{
        {{"GITHUB_ACTIONS=true", "GITHUB_SERVER_URL=https://git.example", "GITHUB_REPOSITORY=a/b"},
         "https://git.example/a/b/blob/" + file + "#L4"},
        {{"GITLAB_CI=true", "CI_PROJECT_URL=http://git.example:8080/a/b"},
         "http://git.example:8080/a/b/-/blob/" + file + "#L4"},
        {{"TF_BUILD=True", "BUILD_REPOSITORY_PROVIDER=TfsGit",
          "BUILD_REPOSITORY_URI=https://me@git.example/a/My%20App/_git/b"},
         "https://git.example/a/My%20App/_git/b?path=/" + cart + "&version=GC"},
        {{"BITBUCKET_BUILD_NUMBER=1", "BITBUCKET_GIT_HTTP_ORIGIN=http://bitbucket.org/a/b"},
         "https://bitbucket.org/a/b/src/" + file + "#lines-4"},
        {{"BUILDKITE=true", "BUILDKITE_REPO=git@github.com:a/b.git"}, "https://github.com/a/b/blob/" + file + "#L4"},
        {{"JENKINS_URL=x", "GIT_URL=https://me:se@cret@gitlab.com/a/b.git"},
         "https://gitlab.com/a/b/-/blob/" + file + "#L4"}};
    for (const auto& [environment, url] : services) {
        EXPECT_THAT(comment_in(scratch, environment), HasSubstr("[4](" + url));
    }
}

TEST(CommentLinks, AreLeftOutWhereTheyWouldShowSomethingElse) {
    Scratch scratch;
    scratch.start(shop()).edit({cart, price});
    EXPECT_THAT(comment_in(scratch, {"JENKINS_URL=x", "GIT_URL=https://git.example/a/b"}), Not(HasSubstr("](")));
    EXPECT_THAT(comment_in(scratch, {"GIT_URL=https://github.com/a/b"}), Not(HasSubstr("](")));
    scratch.write({{price, scratch.read(price) + "// edited in the job\n"}});
    const std::string comment = comment_in(scratch, {"JENKINS_URL=x", "GIT_URL=https://github.com/a/b"});
    EXPECT_THAT(comment, HasSubstr(cart + "#L4"));
    EXPECT_THAT(comment, Not(HasSubstr(price + "#L4")));
}

TEST(CommentLinks, NameTheBranchsCommitWhereTheJobMadeTheMerge) {
    Scratch scratch;
    scratch.start(shop()).edit({cart});
    const std::string published = scratch.git({"rev-parse", "HEAD"});
    scratch.git({"switch", "-q", "main"});
    scratch.commit({{"README.md", "Shop\n"}});
    scratch.git({"switch", "-q", "topic"});
    scratch.git({"merge", "-q", "--no-edit", "main"});
    EXPECT_THAT(comment_in(scratch, {"BITBUCKET_BUILD_NUMBER=1", "BITBUCKET_GIT_HTTP_ORIGIN=http://bitbucket.org/a/b"}),
                HasSubstr("/src/" + published + "/"));
}

}  // namespace
}  // namespace covscope::testing
