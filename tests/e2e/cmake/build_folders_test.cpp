#include <gmock/gmock.h>

#include "base/paths.hpp"
#include "e2e/cmake/project.hpp"
#include "io/files.hpp"

namespace covscope::testing::cmake {
namespace {

using ::testing::HasSubstr;

Files cart_project() {
    return {{"CMakeLists.txt", lists(R"(set(sources src/cart.c)
                if(WIN32)
                  list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/src/win.c)
                  file(GLOB_RECURSE more src/dos/*.c)
                endif()
                add_library(cart ${sources} ${more})
                target_compile_options(cart PRIVATE --coverage)
                add_library(tax src/tax.c)
                file(GLOB_RECURSE everything src/*.c)
                add_custom_target(format COMMAND clang-format ${everything})
                if(GUI) # Off unless asked for.
                  add_executable(gui "gui/main.c")
                  add_executable(gui_test gui/drive.c)
                endif())")},
            {"src/cart.c", c_function("cart")},
            {"src/tax.c", c_function("tax")},
            {"src/win.c", c_function("win")},
            {"src/dos/io/port.c", c_function("port")},
            {"src/orphan.c", c_function("orphan")},
            {"gui/main.c", c_function("gui")},
            {"gui/drive.c", c_function("drive")}};
}

Outcome check_with_cart_measured(Scratch& scratch) {
    scratch.write({{"out/lcov.info", "SF:src/cart.c\nDA:3,1\nend_of_record\n"}});
    return scratch.run({"check", "out/lcov.info", "--base", "main"});
}

TEST(CMakeBuildFolders, WhatTheConfigurationLeavesOutIsUncertain) {
    Scratch scratch;
    configure(scratch.start(cart_project()).edit({"src/win.c", "src/dos/io/port.c", "gui/main.c", "gui/drive.c"}),
              Description::file_api);
    const Outcome checked = check_with_cart_measured(scratch);
    EXPECT_TRUE(checked.is("pass", "file-uncertain"));
    EXPECT_EQ(checked.count("uncertain"), 4);
    EXPECT_EQ(checked.status("gui/drive.c"), "uncertain");
}

TEST(CMakeBuildFolders, AnUnnamedSourceAndATargetWithoutFlagsFail) {
    Scratch scratch;
    configure(scratch.start(cart_project()).edit({"src/orphan.c", "src/tax.c"}), Description::ninja_commands);
    const Outcome checked = check_with_cart_measured(scratch);
    EXPECT_TRUE(checked.is("fail", "unowned-source", {{"path", "src/orphan.c"}}));
    EXPECT_THAT(checked.finding("component-not-measured", "cause"),
                HasSubstr("tax is compiled without coverage flags"));
}

TEST(CMakeBuildFolders, TheTargetNamedAfterTheProjectShipsWhateverItsWords) {
    Scratch scratch;
    const std::string script = lists("add_library(demo src/a.c)\nadd_executable(unit tests/a.c)");
    configure(scratch.start({{"CMakeLists.txt", replace_all(script, "shop", "demo")},
                             {"src/a.c", c_function("a")},
                             {"tests/a.c", c_function("b")}}),
              Description::file_api);
    EXPECT_EQ(scratch.run({"components"}).component("demo")["required"], true);
}

TEST(CMakeBuildFolders, SeveralFoldersAreMerged) {
    Scratch scratch;
    configure(scratch.start(cart_project()).edit({"src/tax.c"}), Description::file_api, {}, "out/plain");
    configure(scratch, Description::ninja_commands, {"-DGUI=ON", "-DCMAKE_C_FLAGS=--coverage"}, "out/coverage");
    EXPECT_EQ(scratch.run({"components"}).count("components"), 4);
    const Outcome checked = check_with_cart_measured(scratch);
    EXPECT_TRUE(checked.is("fail", "component-not-measured"));
    EXPECT_THAT(checked.finding("component-not-measured", "cause"), ::testing::Not(HasSubstr("coverage flags")));
}

TEST(CMakeBuildFolders, WithoutOneItSaysHowToConfigure) {
    Scratch scratch;
    const Outcome unconfigured = scratch.start(cart_project()).run({"components"});
    EXPECT_TRUE(unconfigured.is("empty", "no-components"));
    EXPECT_THAT(unconfigured.finding("no-components", "fix"), HasSubstr("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"));

    configure(scratch, Description::ninja_commands, {"-DCMAKE_EXPORT_COMPILE_COMMANDS=OFF"});
    EXPECT_THAT(scratch.run({"components"}).finding("no-components", "fix"),
                HasSubstr("out/.cmake/api/v1/query/codemodel-v2"));
}

TEST(CMakeBuildFolders, OneThatWasConfiguredAtAnotherPathStillCounts) {
    for (const Description description : {Description::file_api, Description::ninja_commands}) {
        Scratch here;
        here.start(cart_project());
        {
            Scratch container;
            configure(container.start(cart_project()), description, {"-DCMAKE_UNITY_BUILD=ON"}, "out/deep");
            container.tool({"cp", "-R", "out/deep", here.root() + "/out"});
        }
        EXPECT_EQ(sources_of(here.run({"components", "--sources"}), "tax"), "src/tax.c");
    }
}

TEST(CMakeBuildFolders, OneThatWasConfiguredThroughALinkCounts) {
    Scratch scratch;
    Scratch elsewhere;
    scratch.start(cart_project());
    elsewhere.tool({"ln", "-s", scratch.root(), "link"});
    configure(elsewhere, Description::file_api, {"-S", "link"});
    EXPECT_EQ(sources_of(scratch.run({"components", "--sources", "--build-dir", elsewhere.root() + "/out"}), "tax"),
              "src/tax.c");
}

TEST(CMakeBuildFolders, ThatOfAnotherCheckoutIsIgnored) {
    Scratch scratch;
    Scratch other;
    configure(other.start(cart_project()), Description::file_api);
    EXPECT_TRUE(scratch.start(cart_project())
                    .run({"components", "--build-dir", other.root() + "/out"})
                    .is("empty", "no-components"));
}

TEST(CMakeBuildFolders, ADamagedDescriptionIsAnError) {
    Scratch scratch;
    configure(scratch.start(cart_project()), Description::file_api, {"-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"});
    for (const std::string& path : io::files_below(scratch.root() + "/out/.cmake")) {
        if (file_name(path).starts_with("target-tax")) {
            scratch.write({{std::string(below(path, scratch.root())), "{}"}});
        }
    }
    EXPECT_THAT(scratch.run({"components"}).finding("bad-input", "message"),
                HasSubstr("not a reply of CMake's File API"));

    scratch.tool({"rm", "-r", "out/.cmake"});
    for (const char* damaged : {"[\n{\"file\": ", "[\n7]"}) {
        const Outcome outcome = scratch.write({{"out/compile_commands.json", damaged}}).run({"components"});
        EXPECT_TRUE(outcome.is("error", "bad-input", {{"path", "out/compile_commands.json"}, {"line", 2}}));
    }
}

}  // namespace
}  // namespace covscope::testing::cmake
