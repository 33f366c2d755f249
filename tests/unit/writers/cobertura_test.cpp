#include <gmock/gmock.h>

#include "covscope/writers/formats.hpp"

namespace covscope::testing {

using ::testing::HasSubstr;

TEST(CoberturaWriter, AddsUpLinesAndBranchesForEachFileAndFolder) {
    const Result result{.root = "/repo",
                        .counts = {{"files_left_out", 2}},
                        .merged = {.files = {{"src/a.c", {{3, true, 3, 2}, {4, false}}}, {"src/b.c", {{1, true}}}}}};
    const std::string xml = writers::cobertura(result);
    EXPECT_THAT(xml, HasSubstr("which leaves out 2 required files. -->\n"
                               R"(<coverage line-rate="0.6666" branch-rate="0.6666" complexity="0" lines-covered="2" )"
                               R"(lines-valid="3" branches-covered="2" branches-valid="3")"));
    EXPECT_THAT(xml, HasSubstr(R"xml(<sources><source>/repo</source></sources>
<packages>
<package name="src" line-rate="0.6666" branch-rate="0.6666" complexity="0"><classes>
<class name="a_c" filename="src/a.c" line-rate="0.5000" branch-rate="0.6666" complexity="0"><methods/><lines>
<line number="3" hits="1" branch="true" condition-coverage="66% (2/3)"/>
<line number="4" hits="0"/>
</lines></class>
<class name="b_c" filename="src/b.c" line-rate="1.0000")xml"));
}

TEST(CoberturaWriter, NoNameLooksLikeANestedClassOrBecomesMarkup) {
    const std::string xml = writers::cobertura({.merged = {.files = {{"app/$id/<a>&\".tsx", {{1, true}}}}}});
    EXPECT_THAT(xml, HasSubstr(R"(<package name="app._id" )"));
    EXPECT_THAT(xml, HasSubstr(R"(<class name="_a____tsx" filename="app/$id/&lt;a&gt;&amp;&quot;.tsx" )"));
}

TEST(CoberturaWriter, ARunWithNoCoverageDoesNotLookCovered) {
    EXPECT_THAT(writers::cobertura({}), HasSubstr(R"(<coverage line-rate="0.0000" )"));
}

}  // namespace covscope::testing
