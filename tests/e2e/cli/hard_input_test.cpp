#include <gmock/gmock.h>

#include "support/shop.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

class HardInput : public ::testing::Test {
protected:
    void SetUp() override { repo.start(shop()).edit({cart}).write({{"out/1.xml", cobertura(core_and_differ)}}); }

    static std::string repeated(const std::string& text, std::size_t count) { return join(Strings(count, text), ""); }

    Scratch repo;
};

}  // namespace

TEST_F(HardInput, AnOutputNeverReplacesAnInputOrATrackedFile) {
    repo.write({{"out/list", cart + "\n"}, {"out/run.xml", R"(<testsuite><testcase name="a"/></testsuite>)"}});
    for (const std::string& path : Strings{"out/1.xml", "out/list", "out/run.xml", cart, "src/Core/Core.csproj"}) {
        const std::string before = repo.read(path);
        EXPECT_TRUE(repo.run({"check", "out/1*", "--files-from", "out/list", "--output", "json=" + path})
                        .is("error", "bad-usage"))
            << path;
        EXPECT_TRUE(repo.run({"check", "--wrong", "out/list", "--output", "json=" + path}).is("error", "bad-usage"));
        EXPECT_EQ(repo.read(path), before);
    }
}

TEST_F(HardInput, AnEarlierOutputInAFolderOfInputsIsNoInput) {
    for (int run = 0; run < 2; ++run) {
        EXPECT_EQ(repo.run({"check", "out", "--output", "lcov=out/merged.info"}).json["inputs"].size(), 1U);
    }
}

TEST_F(HardInput, ASignalLeavesNoOldPassAndNoTemporaryFile) {
    ASSERT_TRUE(repo.run({"check", "out/1.xml", "--output", "json=out/kept/result.json"}).is("pass"));
    // The script kills covscope in mid-run. Its `exec 3>` returns once covscope has opened the pipe, and covscope then
    // blocks waiting for data.
    const std::string listing = repo.tool(
        {"bash", "-c",
         R"(mkfifo out/slow; "$0" check out/slow --output json=out/kept/result.json & exec 3>out/slow; kill $!; wait $!; echo $?; ls -A out/kept)",
         covscope_binary()});
    EXPECT_EQ(listing, "143\nresult.json");
    EXPECT_THAT(repo.read("out/kept/result.json"), HasSubstr("\"verdict\": \"error\""));
}

TEST_F(HardInput, ABigDataFileIsInTheChangeButABigSourceKeepsItsLines) {
    const std::string padding = repeated("// padding\n", 120'000);
    repo.commit({{"rows.csv", repeated("1,1\n", 400'000)}, {price, csharp("Price") + padding}})
        .git({"branch", "-f", "main"});
    repo.commit({{"rows.csv", repeated("1,2\n", 400'000)}}).edit({price});
    const Outcome outcome = check(repo, cobertura(core_and_differ));
    EXPECT_EQ(outcome.status("rows.csv"), "not-source");
    EXPECT_EQ(outcome.json["patch"]["lines"], 1);
}

TEST_F(HardInput, KeysAndPathsHaveStatedLimits) {
    EXPECT_THAT(check(repo, lcov({{"", {repeated("a/", 1'000'000) + "Cart.cs"}}})).finding("bad-input", "message"),
                HasSubstr("limit of 1,024"));
    for (const char* part : {"a.", "\"a,\"."}) {
        repo.write({{"covscope.toml", repeated(part, 60'000) + "a = 1\n"}});
        EXPECT_THAT(repo.run({"components"}).finding("bad-input", "message"), HasSubstr("limit of 64"));
    }
}

TEST_F(HardInput, AListedSourceThatCannotBeReadIsAnError) {
    // In a sparse checkout, covscope reads a missing source from git. Delete git's copy too, so that the read fails.
    const std::string blob = repo.git({"rev-parse", "HEAD:" + price});
    repo.git({"update-index", "--skip-worktree", price});
    repo.write({{price, std::nullopt},
                {".git/objects/" + blob.substr(0, 2) + "/" + blob.substr(2), std::nullopt},
                {"out/1.xml", cobertura({{"Core", {cart}}, {"Differ", {compare}}})}});
    EXPECT_TRUE(repo.run({"release", "out/1.xml"}).is("error", "bad-input"));
}

}  // namespace covscope::testing
