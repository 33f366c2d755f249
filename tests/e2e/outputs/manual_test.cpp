#include <gmock/gmock.h>

#include "cli/command.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {

using ::testing::HasSubstr;
using ::testing::StartsWith;

namespace {

std::string manual_text(const std::string& kind) {
    const Outcome outcome = Scratch().raw({"manual", kind});
    EXPECT_EQ(outcome.exit_code, 0);
    return outcome.out;
}

/// The completions that bash offers for the last word. `words` must be split as bash would split the command line.
std::string bash_offers(const std::string& words) {
    Scratch scratch;
    scratch.start({{"completions", manual_text("bash")}, {"reports/lcov.info", ""}, {"results.trx", ""}});
    return scratch.tool({"bash", "-c",
                         "source ./completions; COMP_WORDS=(covscope " + words +
                             "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _covscope; echo \"${COMPREPLY[*]}\""});
}

}  // namespace

TEST(Manual, ADocumentHasNothingAroundIt) {
    EXPECT_THAT(manual_text("man"), StartsWith(".TH COVSCOPE 1 "));
    EXPECT_TRUE(manual_text("man").ends_with(".BR git (1)\n"));
    EXPECT_THAT(manual_text("zsh"), StartsWith("#compdef covscope\n"));
}

TEST(Manual, EveryCommandAndFlagIsInEveryDocument) {
    for (const char* kind : {"man", "bash", "zsh", "fish", "commands"}) {
        const std::string text = replace_all(replace_all(manual_text(kind), "\\-", "-"), " -l ", " --");
        for (const cli::Command& command : cli::all_commands()) {
            EXPECT_THAT(text, HasSubstr(command.name)) << kind;
            for (const cli::Flag& flag : command.flags) {
                EXPECT_TRUE(!flag.name.starts_with("--") || contains(text, flag.name))
                    << kind << " lacks " << flag.name;
            }
        }
    }
}

TEST(Manual, AnUnknownKindIsBadUsage) {
    EXPECT_TRUE(Scratch().run({"manual", "tcsh"}).is("error", "bad-usage"));
}

TEST(Manual, BashCompletesCommandsFlagsAndValues) {
    EXPECT_EQ(bash_offers("-C check comp"), "components");
    EXPECT_EQ(bash_offers("components --so"), "--sources");
    EXPECT_EQ(bash_offers("components --format = ju"), "junit");
    EXPECT_EQ(bash_offers("components --output ht"), "html=");
    EXPECT_EQ(bash_offers("components --output html = res"), "results.trx");
    EXPECT_EQ(bash_offers("components --build-dir re"), "reports");
    EXPECT_EQ(bash_offers("check --base ma"), "main");
    EXPECT_EQ(bash_offers("check --strict res"), "results.trx");
    EXPECT_EQ(bash_offers("check --fail-under res"), "");
    EXPECT_EQ(bash_offers("match --expected a.json res"), "results.trx");
    EXPECT_EQ(bash_offers("init --ci az"), "azure");
    EXPECT_EQ(bash_offers("manual --strict z"), "zsh");
}

}  // namespace covscope::testing
