#include <gtest/gtest.h>

#include "io/documents.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

std::string clamp_source(const std::string& name, const std::string& extra = "") {
    return "int " + name + "(int n)\n{\n" + extra + "    return n + 1;\n}\n";
}

/// Commits a change to two C libraries, `cart` and `tax`. Then compiles both with coverage, and runs a test program
/// that calls only `cart`.
void build_and_run(Scratch& repo) {
    repo.start({{"covscope.toml",
                 "[[component]]\nname = 'cart'\nsources = 'cart'\n[[component]]\nname = 'tax'\nsources = 'tax'\n"},
                {"cart/cart.c", clamp_source("cart")},
                {"tax/tax.c", clamp_source("tax")},
                {"tests/main.c", "int cart(int);\nint main(void) { return cart(1) < 0; }\n"}});
    repo.commit(
        {{"cart/cart.c", clamp_source("cart", "    /* Clamp. */\n    if (n > 9)\n        n = 9;\n    n *= 2;\n")}});
    repo.edit({"tax/tax.c"})
        .tool({"sh", "-ec", R"(mkdir out; cd out
        gcc --coverage -c "$1/cart/cart.c" "$1/tax/tax.c" "$1/tests/main.c"
        gcc --coverage cart.o main.o -o check; ./check)",
               "sh", repo.root()});
}

}  // namespace

TEST(RealTools, LcovLosesALibraryThatNeverRanUnlessGivenAnInitialCapture) {
    Scratch repo;
    build_and_run(repo);
    repo.tool({"lcov", "-q", "-c", "-d", "out", "-o", "out/run.info"});
    EXPECT_TRUE(repo.run({"check"}).is("fail", "component-not-measured", {{"component", "tax"}}));
    repo.tool({"lcov", "-q", "-c", "--initial", "-d", "out", "-o", "out/initial.info"});
    EXPECT_TRUE(repo.run({"check"}).is("pass", "component-never-ran", {{"component", "tax"}}));
    EXPECT_TRUE(repo.run({"check", "out/initial.info"}).is("empty", "nothing-executed"));
}

TEST(RealTools, PatchCoverageOfGcovrAgreesWithDiffCover) {
    Scratch repo;
    build_and_run(repo);
    repo.tool({"gcovr", "--xml", "out/coverage.xml"});
    repo.tool({"diff-cover", "out/coverage.xml", "--compare-branch", "main", "--json-report", "out/theirs.json"});
    const Json::Value theirs = io::parse_json("theirs", repo.read("out/theirs.json"));
    const Json::Value ours = repo.run({"check"}).json["patch"];
    EXPECT_EQ(ours["lines"], 4);
    EXPECT_EQ(ours["lines"], theirs["total_num_lines"]);
    EXPECT_EQ(ours["lines"].asInt() - ours["lines_hit"].asInt(), theirs["total_num_violations"].asInt());
    EXPECT_EQ(ours["branches"], 2);
    EXPECT_EQ(ours["branches_hit"], 1);

    repo.tool({"gcovr", "--filter", "cart/", "--xml", "out/coverage.xml"});
    EXPECT_TRUE(repo.run({"check"}).is("fail", "component-not-measured", {{"component", "tax"}}));
}

}  // namespace covscope::testing
