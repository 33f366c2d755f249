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

TEST(GithubAction, TakesTheReleasesProgramOnlyIfItsChecksumHolds) {
    Scratch scratch;
    const std::string version = scratch.tool(
        {"sed", "-n", "s/^project(covscope VERSION \\([0-9.]*\\).*/\\1/p", project_file("CMakeLists.txt")});
    const std::string release = "org/covscope/releases/download/v" + version;
    const std::string name = "covscope-" + version + "-linux-x86_64";
    const auto download = [&](const std::string& system) {
        return scratch.tool({"env", "RUNNER_TEMP=" + scratch.root() + "/temp", "RUNNER_OS=" + system, "RUNNER_ARCH=X64",
                             "GITHUB_OUTPUT=/dev/stdout", "GITHUB_SERVER_URL=file://" + scratch.root(),
                             "COVSCOPE_REPOSITORY=org/covscope", "bash", "-c",
                             R"("$0" download 2>/dev/null | cat; echo "exit ${PIPESTATUS[0]}")", action_steps});
    };
    EXPECT_EQ(download("Linux"), "found=false\nexit 0");
    scratch.write({{release + "/" + name + "/bin/covscope", "program"}})
        .tool({"sh", "-c", R"(cd "$0" && tar -czf "$1.tar.gz" "$1" && sha256sum "$1.tar.gz" >SHA256SUMS)", release,
               name});
    EXPECT_EQ(download("macOS"), "found=false\nexit 0");
    EXPECT_EQ(download("Linux"), "found=true\nexit 0");
    EXPECT_EQ(scratch.read("temp/covscope/bin/covscope"), "program");
    scratch.write({{release + "/" + name + ".tar.gz", "something else"}});
    EXPECT_EQ(download("Linux"), "exit 1");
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
