#include <fmt/core.h>
#include <gtest/gtest.h>

#include "io/files.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

void expect_generated_reference(const std::string& kind) {
    const std::string page = project_file("docs/" + kind + ".md");
    const Outcome outcome = Scratch().raw({"manual", kind});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_TRUE(io::read_text(page) == outcome.out)
        << fmt::format("The page is out of date. Run:\n  {} manual {} > {}", covscope_binary(), kind, page);
}

}  // namespace

TEST(References, TheRulesPageMatchesTheRuleTable) {
    expect_generated_reference("rules");
}

TEST(References, TheCommandsPageMatchesTheFlags) {
    expect_generated_reference("commands");
}

}  // namespace covscope::testing
