#include "sources/cmake.hpp"

#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "definitions/outline.hpp"
#include "manifests/cmake/listfiles.hpp"
#include "support/memory.hpp"

namespace covscope::testing {
namespace {

/// `LINE name(first|second)` for each command.
Strings cmake_calls(std::string_view text) {
    return mapped(sources::parse_cmake(text), [](const sources::CmakeCommand& command) {
        return std::to_string(command.line) + " " + command.name + "(" + join(command.words(), "|") + ")";
    });
}

Strings ctest_names(std::string_view text) {
    return mapped(definitions::outline_of("CMakeLists.txt", text), &definitions::Definition::name);
}

}  // namespace

TEST(CmakeParser, PassesOverBracketCommentsOfAnyLevel) {
    EXPECT_EQ(cmake_calls("#[[\nold(a)\n]] One(a #[=[ ]] ) ]=] b)\n# [[ old(b)\ntwo()\n#[[ old(c)"),
              (Strings{"3 one(a|b)", "5 two()"}));
}

TEST(CmakeParser, TakesABracketArgumentAsItIs) {
    EXPECT_EQ(cmake_calls("set(a [==[\n# \"x\\ ]] )]==] [a] [[)]])\nnext()"),
              (Strings{"1 set(a|# \"x\\ ]] )|[a]|))", "3 next()"}));
}

TEST(CmakeParser, KeepsQuotesAndMakeVariablesInsideAnUnquotedArgument) {
    EXPECT_EQ(cmake_calls(R"x(run(-DA="b #c)" $(MAKE) ${X}$ "d\"e" (f)))x"),
              Strings{R"x(1 run(-DA="b #c)"|$(MAKE)|${X}$|d"e|(|f|)))x"});
}

TEST(CmakeParser, LeavesBracketsOutOfTheNamesOfTests) {
    EXPECT_EQ(ctest_names("#[[\nadd_test(old x)\n]]\nset(doc [[\nadd_test(shown x)\n]])\nadd_test([=[a;${b}]=] x)"),
              Strings{"a;${b}"});
}

TEST(CmakeParser, LeavesBracketsOutOfTargetsAndTheirSources) {
    manifests::cmake::Listfiles found;
    const std::string text = "#[[\nadd_library(old old.c)\n]]\nadd_library(core [[a b.c]] #[[ gone.c ]])";
    manifests::cmake::read_listfiles(tree_of({{"CMakeLists.txt", text}}), "", "shop", found);
    EXPECT_THAT(found.targets, ::testing::ElementsAre(::testing::Key("core")));
    EXPECT_EQ(mapped(found.sources, &manifests::cmake::NamedSource::pattern), Strings{"a b.c"});
}

}  // namespace covscope::testing
