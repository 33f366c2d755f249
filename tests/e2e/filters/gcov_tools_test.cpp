// Compares covscope's predictions with the files that the real gcovr and lcov drop.
#include <gtest/gtest.h>

#include "base/paths.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

/// A C program that has been run with coverage. Each source file is declared as a component, named after the file.
class GcovTools : public ::testing::Test {
protected:
    void SetUp() override {
        std::string config;
        Files files;
        for (std::size_t i = 0; i < sources_.size(); ++i) {
            files[sources_[i]] = "int " + (i == 0 ? "main" : "f" + std::to_string(i)) + "(void) { return 0; }\n";
            config += "[[component]]\nname = '" + sources_[i] + "'\nsources = ['" + sources_[i] + "']\n";
        }
        files["covscope.toml"] = config;
        scratch.start(files);
        shell("mkdir out && cd out && gcc --coverage \"$PWD\"/../src/*.c ../src/*/*.c ../tools/*.c && ./a.out");
    }

    std::string shell(const std::string& command) const { return scratch.tool({"sh", "-c", command}); }

    /// Runs the script, which prints a report. The sources missing from that report must be exactly those that
    /// `covscope filters` says are dropped.
    void expect_agreement(const std::string& script, std::size_t dropped) {
        const std::string report = shell(script);
        const Outcome outcome = scratch.write({{"cover.sh", script}}).run({"filters"});
        for (const std::string& source : sources_) {
            const bool predicted = !outcome.findings("component-filtered", {{"component", source}}).empty();
            EXPECT_EQ(predicted, !contains(report, file_name(source))) << source << " under " << script;
        }
        EXPECT_TRUE(outcome.is(dropped > 0 ? "fail" : "pass")) << script;
        EXPECT_EQ(outcome.count("dropped"), dropped) << script;
    }

    Scratch scratch;

private:
    Strings sources_{"src/main.c", "src/net/socket.c", "src/network/route.c", "tools/differ.c"};
};

TEST_F(GcovTools, GcovrDropsWhatIsPredictedForItsCommandLine) {
    expect_agreement("gcovr --filter src/net", 2);
    expect_agreement("gcovr -f src/ -e '.*/net/' -e route", 2);
    expect_agreement("gcovr --exclude \"$PWD/tools/\"", 1);
    expect_agreement("gcovr -r src out", 1);
    expect_agreement("cd out && gcovr -r .. -e ../src/net/ -e tools/", 1);
}

TEST_F(GcovTools, GcovrDropsWhatIsPredictedForItsConfiguration) {
    scratch.write({{"gcovr.cfg", "filter = src/  # ours\nexclude = src/net/\n"}});
    expect_agreement("gcovr", 2);
    expect_agreement("gcovr -f tools/ -e '.*main'", 2);
    expect_agreement("cd out && gcovr -r ..", 2);
}

TEST_F(GcovTools, LcovDropsWhatIsPredicted) {
    shell("lcov -q --capture -d out -o out/all.info");
    expect_agreement("lcov -q --remove out/all.info '*/net/*' '*/diff?r.c'", 2);
    expect_agreement("lcov -q --extract out/all.info \"$PWD/src/net*\"", 2);
    expect_agreement("lcov -q -e out/all.info '*/src/*' -o out/src.info\nlcov -q -r out/src.info '*/network/*'", 2);
}

}  // namespace
}  // namespace covscope::testing
