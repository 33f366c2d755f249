#include "base/paths.hpp"

#include <gtest/gtest.h>

#include "base/glob.hpp"

namespace covscope::testing {

TEST(Paths, NormalFormFoldsDotsSlashesAndBackslashes) {
    EXPECT_EQ(normal_path("./a//b/../c/"), "a/c");
    EXPECT_EQ(normal_path("a\\..\\..\\b"), "../b");
    EXPECT_EQ(normal_path("a/.."), "");
    EXPECT_EQ(normal_path("a/b/.."), "a");
    EXPECT_EQ(normal_path("a/b/../../c"), "c");
    EXPECT_EQ(normal_path("."), "");
    EXPECT_EQ(normal_path("/"), "/");
    EXPECT_EQ(normal_path("/a/.."), "/");
    EXPECT_EQ(normal_path("//host/a/./b"), "/host/a/b");
    EXPECT_EQ(normal_path("C:\\a\\.\\b\\"), "C:/a/b");
    EXPECT_EQ(normal_path("../../a/.."), "../..");
}

TEST(Paths, JoinLeavesAnAbsolutePathWhereItIs) {
    EXPECT_EQ(join_path("a/b", "../c"), "a/c");
    EXPECT_EQ(join_path("a", "/c"), "/c");
    EXPECT_EQ(join_path("a", "d:\\c"), "d:/c");
    EXPECT_EQ(join_path("/", "c"), "/c");
    EXPECT_EQ(join_path("a", ""), "a");
}

TEST(Paths, AFolderHoldsOnlyWholeSegments) {
    EXPECT_TRUE(is_under("src/a/b.c", "src/a"));
    EXPECT_FALSE(is_under("src/ab/c.c", "src/a"));
    EXPECT_EQ(below("src/a/b.c", "src"), "a/b.c");
    EXPECT_EQ(below("/a", "/"), "a");
}

TEST(Glob, StarStaysInItsSegmentAndDoubleStarSpansAny) {
    EXPECT_TRUE(Glob("src/**/*.c").matches("src/a.c"));
    EXPECT_TRUE(Glob("src/**/*.c").matches("src/x/y/a.c"));
    EXPECT_FALSE(Glob("src/*.c").matches("src/x/a.c"));
    EXPECT_EQ(Glob("src/x*/y/*.c").fixed_folder(), "src");
}

TEST(Glob, SetsAndBracesCanBeSwitchedOff) {
    EXPECT_TRUE(Glob("*.{c,h{,pp}}").matches("a.hpp"));
    EXPECT_TRUE(Glob("[!a-c]?.c").matches("dß.c"));
    EXPECT_FALSE(Glob("[id].ts").matches("[id].ts"));
    EXPECT_TRUE(Glob("[ID].ts", {.ignore_case = true, .sets = false}).matches("[id].TS"));
}

TEST(Glob, ManyStarsDoNotRunAway) {
    std::string pattern;
    for (int i = 0; i < 200; ++i) {
        pattern += "*a";
    }
    EXPECT_FALSE(name_matches(pattern + "b", std::string(2000, 'a')));
}

}  // namespace covscope::testing
