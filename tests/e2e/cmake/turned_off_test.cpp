#include <gmock/gmock.h>

#include "e2e/cmake/project.hpp"

namespace covscope::testing::cmake {
namespace {

using ::testing::HasSubstr;

Outcome release_with(const std::string& body, Files files) {
    Scratch scratch;
    files.insert({{"CMakeLists.txt", lists("add_library(cart cart.c)\ninstall(TARGETS cart)\n" + body)},
                  {"cart.c", c_function("cart")}});
    configure(scratch.start(files), Description::file_api);
    return scratch.write({{"out/lcov.info", "SF:cart.c\nDA:3,1\nend_of_record\n"}}).run({"release", "out/lcov.info"});
}

const Files zip_folder{
    {"zip/CMakeLists.txt", "set(SOURCES zip.c)\nadd_library(zip ${SOURCES})\ninstall(TARGETS zip EXPORT cart)"},
    {"zip/zip.c", c_function("zip")}};

}  // namespace

TEST(CMakeTurnedOff, AnInstalledTargetIsRequiredWithItsOptionAsTheCause) {
    const Outcome outcome = release_with("if(WITH_ZIP)\nadd_subdirectory(zip)\nendif()", zip_folder);
    EXPECT_TRUE(outcome.is("fail", "component-absent", {{"component", "zip"}}));
    EXPECT_THAT(outcome.finding("component-absent", "cause"), HasSubstr("if(WITH_ZIP)"));
}

TEST(CMakeTurnedOff, OneForAnotherPlatformIsBuiltElsewhere) {
    EXPECT_TRUE(release_with("if(UNIX OR (APPLE AND A))\nelse()\nadd_subdirectory(zip)\nendif()", zip_folder)
                    .is("pass", "weak-exemption", {{"component", "zip"}}));
}

TEST(CMakeTurnedOff, ALaterBranchAlsoNeedsAllEarlierConditionsToBeFalse) {
    for (const std::string branches : {"elseif(WITH_ZIP)", "elseif(APPLE)\nelse()"}) {
        EXPECT_TRUE(release_with("if(UNIX)\n" + branches + "\nadd_subdirectory(zip)\nendif()", zip_folder)
                        .is("pass", "weak-exemption", {{"component", "zip"}}));
    }
}

TEST(CMakeTurnedOff, OneThatNothingAddsOrInstallsIsNoComponent) {
    EXPECT_EQ(release_with("", zip_folder).json["components"].size(), 1);
    EXPECT_EQ(release_with("if(GUI)\nadd_executable(gui gui.c)\nendif()", {{"gui.c", c_function("gui")}})
                  .json["components"]
                  .size(),
              1);
}

TEST(CMakeHelpers, ALibraryThatOnlyTestsLinkIsExemptWhereOthersAreInstalled) {
    const Outcome outcome = release_with(
        "add_library(expect expect.c)\nadd_executable(t tests/t.c)\ntarget_link_libraries(t cart "
        "expect)\nadd_library(twin cart.c)",
        {{"expect.c", c_function("expect")}, {"tests/t.c", c_function("t")}});
    EXPECT_TRUE(outcome.is("pass", "weak-exemption", {{"component", "expect"}}));
    EXPECT_EQ(outcome.component("twin")["role"], "shadow");
}

}  // namespace covscope::testing::cmake
