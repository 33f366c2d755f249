#include <fmt/core.h>
#include <gmock/gmock.h>

#include "covscope/writers/formats.hpp"
#include "io/documents.hpp"
#include "io/files.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// A folder in which `covscope components` passes.
class Outputs : public ::testing::Test {
protected:
    void SetUp() override {
        scratch.write({{"covscope.toml", "[[component]]\nname = \"engine\"\nsources = [\"src/*.c\"]\n"},
                       {"src/engine.c", "int next(int n) { return n + 1; }\n"}});
    }

    std::string verdict_in(const std::string& path) const {
        return io::parse_json(path, scratch.read(path))["verdict"].asString();
    }
    /// Runs a shell script, in which `$0` is covscope, and returns its output.
    std::string shell(const std::string& script) const { return scratch.tool({"sh", "-c", script, covscope_binary()}); }
    /// What covscope prints on a terminal.
    std::string on_terminal(const std::string& variables) const {
        return shell(variables + R"( script -qec "'$0' components" /dev/null)");
    }
    Strings on_github() const { return {"GITHUB_ACTIONS=true", "GITHUB_STEP_SUMMARY=" + scratch.root() + "/summary"}; }

    Scratch scratch;
};

TEST_F(Outputs, OneRunWritesEveryFormatAsItWouldPrintIt) {
    Strings arguments{"components"};
    Strings names = writers::format_names();
    std::erase(names, "lcov");
    std::erase(names, "cobertura");
    for (const std::string& name : names) {
        arguments.push_back(fmt::format("--output={0}=out/new/a={0}", name));
    }
    const Outcome outcome = scratch.run(arguments);
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("shipped"), 1);
    EXPECT_TRUE(scratch.run(arguments).is("pass")) << "each may replace its earlier self";
    for (const std::string& name : names) {
        EXPECT_EQ(scratch.read("out/new/a=" + name), scratch.raw({"components", "--format", name}).out);
    }
}

TEST_F(Outputs, AFileIsSeenFromTheFolderOfDashC) {
    scratch.raw({"-C", "src", "components", "--output", "json=result.json"});
    EXPECT_TRUE(io::is_file(scratch.root() + "/src/result.json"));
    EXPECT_TRUE(scratch.run({"-C", "typo", "components", "--output", "json=result.json"}).is("error", "bad-usage"));
    EXPECT_FALSE(io::is_folder(scratch.root() + "/typo"));
}

TEST_F(Outputs, AWrongOutputIsBadUsageAndTheOthersSaySo) {
    for (const char* wrong : {"json", "json=", "json=-", "=x", "htm=x", "text=./src/../good.json"}) {
        scratch.write({{"good.json", R"({"verdict": "pass"})"}});
        EXPECT_TRUE(
            scratch.run({"components", "--output", "json=good.json", "--output", wrong}).is("error", "bad-usage"))
            << wrong;
        EXPECT_EQ(verdict_in("good.json"), "error");
    }
}

TEST_F(Outputs, AMisspeltFormatGetsASuggestionAsText) {
    const Outcome outcome = scratch.raw({"components", "--format", "markdwn"});
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.out, HasSubstr("did you mean markdown?"));
}

TEST_F(Outputs, AFailedWriteIsAnErrorInEveryOtherOutput) {
    const Outcome outcome =
        scratch.run({"components", "--output", "json=before", "--output", "html=src", "--output", "json=after"});
    EXPECT_TRUE(outcome.is("error", "write-failed", {{"path", "src"}}));
    EXPECT_EQ(outcome.count("shipped"), 1);
    EXPECT_EQ(verdict_in("before"), "error");
    EXPECT_EQ(verdict_in("after"), "error");
}

TEST_F(Outputs, AFileThatCannotBeReplacedDoesNotKeepAnOldPass) {
    scratch.write({{"old.html", "PASS"}});
    EXPECT_THAT(shell(R"(ulimit -f 1; "$0" components --output html=old.html; echo $?; ls -A)"),
                EndsWith("\n2\ncovscope.toml\nsrc"));
}

TEST_F(Outputs, AFullStandardOutputIsAnErrorInTheFilesToo) {
    EXPECT_THAT(shell(R"("$0" components --output json=result 2>&1 >/dev/full; echo $?)"),
                EndsWith("[write-failed]\n2"));
    EXPECT_EQ(verdict_in("result"), "error");
}

TEST_F(Outputs, StandardErrorAsAFileKeepsTheLogAndGetsOnlyTheFinalVerdict) {
    const std::string log = shell(R"(echo before >log
        "$0" components --output text=/dev/stderr --output html=src >/dev/null 2>>log; cat log)");
    EXPECT_THAT(log, StartsWith("before\n"));
    EXPECT_THAT(log, HasSubstr("\nERROR  "));
    EXPECT_THAT(log, Not(HasSubstr("PASS")));
}

TEST_F(Outputs, ColourIsForATerminalThatWantsIt) {
    EXPECT_THAT(on_terminal("TERM=xterm"), HasSubstr("\x1b[1;32mPASS"));
    EXPECT_THAT(on_terminal("TERM=xterm NO_COLOR=1"), HasSubstr("\nPASS  "));
    EXPECT_THAT(on_terminal("TERM=dumb"), HasSubstr("\nPASS  "));
    EXPECT_THAT(scratch.raw({"components"}, {"TERM=xterm"}).out, HasSubstr("\nPASS  "));
}

TEST_F(Outputs, GithubGetsAnnotationsAndASummaryWithNoFlags) {
    scratch.write({{"summary", "Earlier"}});
    const Outcome outcome = scratch.raw({"components"}, on_github());
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.out, StartsWith("::notice title=covscope components%3A PASS::"));
    EXPECT_THAT(outcome.out, EndsWith(scratch.raw({"components"}).out));
    EXPECT_THAT(scratch.read("summary"), StartsWith("Earlier\n\n## ✅ covscope components: PASS"));
}

TEST_F(Outputs, AzureGetsItsIssuesWithNoFlags) {
    const Outcome outcome = scratch.raw({"components", "--config", "absent.toml"}, {"TF_BUILD=True"});
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.out, StartsWith("##vso[task.logissue type=error;]covscope components: ERROR"));
}

TEST_F(Outputs, AnExplicitFormatOrADocumentIsLeftAloneOnGithub) {
    for (const Strings& arguments :
         {Strings{"components", "--format=json"}, Strings{"components", "--format=text"}, Strings{"manual", "man"}}) {
        EXPECT_EQ(scratch.raw(arguments, on_github()).out, scratch.raw(arguments).out);
    }
    EXPECT_FALSE(io::is_file(scratch.root() + "/summary"));
}

TEST_F(Outputs, TheStepSummaryHoldsOnlyTheFinalVerdict) {
    scratch.write({{"summary", "Earlier"}});
    EXPECT_EQ(shell(R"(GITHUB_ACTIONS=true GITHUB_STEP_SUMMARY=summary "$0" components >/dev/full; echo $?)"), "2");
    EXPECT_THAT(scratch.read("summary"), StartsWith("Earlier\n\n## ❌ covscope components: ERROR"));
}

TEST_F(Outputs, AStepSummaryThatCannotBeWrittenIsAnError) {
    scratch.write({{"summary/is-a-folder", ""}});
    const Outcome outcome = scratch.raw({"components"}, on_github());
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.out, HasSubstr("unset GITHUB_STEP_SUMMARY"));
}

}  // namespace covscope::testing
