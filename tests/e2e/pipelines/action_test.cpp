#include <boost/filesystem/operations.hpp>
#include <gmock/gmock.h>

#include "support/shop.hpp"

namespace covscope::testing {
namespace {

const std::string action_steps = project_file(".github/actions/covscope/steps");

TEST(GithubAction, PassesEachLineAsOneArgumentThatNoShellReads) {
    Scratch scratch;
    const std::string report = "out/a b $(touch ran).xml";
    scratch.start(shop()).edit({cart}).write({{report, cobertura(core_only)}});
    const std::string temp = scratch.root() + "/../temp";
    boost::filesystem::create_directories(temp + "/covscope/bin");
    boost::filesystem::create_symlink(covscope_binary(), temp + "/covscope/bin/covscope");

    const std::string output =
        scratch.tool({"env", "RUNNER_TEMP=" + temp, "GITHUB_PATH=out/path", "COVSCOPE_COMMAND=check",
                      "COVSCOPE_ARGUMENTS=" + report + "\n\n  --base\nmain\n", action_steps, "run"});

    EXPECT_THAT(output, ::testing::HasSubstr("checked 1 changed file"));
    EXPECT_EQ(scratch.read("out/path"), temp + "/covscope/bin\n");
    EXPECT_EQ(scratch.git({"status", "--porcelain"}), "");
}

TEST(GithubAction, CacheKeyFollowsTheSourcesAndNotTheDocs) {
    Scratch scratch;
    const std::string steps = ".github/actions/covscope/steps";
    for (const char* path : {"CMakeLists.txt", "CMakePresets.json", "include/a.hpp", "src/a.cpp",
                             "samples/pipelines/a.yml", steps.c_str()}) {
        scratch.write({{path, ""}});
    }
    scratch.tool({"cp", action_steps, steps});
    const auto key_after = [&](const Files& files) {
        scratch.write(files).write({{"output", ""}});
        scratch.tool({"env", "RUNNER_TEMP=temp", "GITHUB_OUTPUT=" + scratch.root() + "/output", "bash", steps, "key"});
        return scratch.read("output");
    };

    const std::string key = key_after({});
    EXPECT_THAT(key, ::testing::StartsWith("key=covscope-program-"));
    EXPECT_EQ(key_after({{"README.md", "Edited"}}), key);
    EXPECT_NE(key_after({{"src/a.cpp", "int edited;"}}), key);
}

}  // namespace
}  // namespace covscope::testing
