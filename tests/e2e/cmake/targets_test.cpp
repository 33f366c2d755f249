#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "e2e/cmake/project.hpp"

namespace covscope::testing::cmake {
namespace {

/// The components must be the same whether they are read from CMake's File API or from compile_commands.json.
class CMakeTargets : public ::testing::TestWithParam<Description> {
protected:
    /// Lists the components of a CMake project with this body. Each of the space-separated `paths` becomes a C file
    /// with one function.
    Outcome components_of(const std::string& body, const std::string& paths, Files files = {}) {
        files["CMakeLists.txt"] = lists(body);
        for (const std::string_view path : split(paths, " ")) {
            files[std::string(path)] = c_function("f");
        }
        configure(scratch_.start(files), GetParam());
        return scratch_.run({"components", "--sources"});
    }

private:
    Scratch scratch_;
};

std::string roles_in(const Outcome& outcome) {
    Strings roles;
    for (const Json::Value& component : outcome.json["components"]) {
        roles.push_back(component["name"].asString() + ":" + component["role"].asString());
    }
    sort_unique(roles);
    return join(roles, " ");
}

TEST_P(CMakeTargets, GetTheirRolesFromInstallsLinksTestsAndFolders) {
    const Outcome found = components_of(
        R"(
        add_library(zip third_party/zip.c)
        add_library(cart_test_mode src/mode.c)
        add_library(cart src/cart.c)
        target_link_libraries(cart zip cart_test_mode)
        add_executable(gen tools/gen.c)
        add_dependencies(cart gen)
        add_executable(shop src/main.c)
        install(TARGETS shop)
        add_executable(admin admin/main.c)
        add_test(NAME admin COMMAND admin)
        add_test(NAME smoke COMMAND shop --version)
        add_executable(till till.c)
        add_test(NAME usage COMMAND till --help)
        add_executable(verify verify.c src/cart.c)
        add_test(NAME verify COMMAND verify)
        add_executable(unit unit.c)
        target_link_libraries(unit cmocka)
        add_executable(cart_bench speed.c)
        add_custom_target(docs)
        add_subdirectory(examples))",
        "admin/main.c third_party/zip.c src/mode.c src/cart.c tools/gen.c src/main.c verify.c unit.c speed.c "
        "examples/hello.c till.c",
        {{"examples/CMakeLists.txt", "add_executable(hello hello.c)"}});
    EXPECT_TRUE(found.is("pass"));
    EXPECT_EQ(roles_in(found),
              "admin:shipped cart:shipped cart_bench:benchmark cart_test_mode:shipped gen:tool hello:sample "
              "shop:shipped till:shipped unit:test verify:test zip:none");
    EXPECT_EQ(found.component("hello")["manifest"], "examples/CMakeLists.txt");
}

TEST_P(CMakeTargets, ASmokeTestDoesNotExemptAProductThatIsNotInstalled) {
    const Outcome found = components_of(R"(
        add_executable(app app.c)
        add_test(NAME version COMMAND app --version)
        add_executable(server src/server.c)
        add_test(NAME starts COMMAND server)
        add_executable(verify verify.c)
        add_test(verify verify))",
                                        "app.c src/server.c verify.c");
    EXPECT_EQ(roles_in(found), "app:shipped server:shipped verify:test");
}

TEST_P(CMakeTargets, OwnTheirObjectsAndHeadersButNothingGenerated) {
    const Outcome found = components_of(
        R"(
        file(WRITE ${CMAKE_BINARY_DIR}/version.c "int version;")
        add_library(parts OBJECT parts/part.c)
        add_library(cart src/cart.c src/tax.c ${CMAKE_BINARY_DIR}/version.c README.md $<TARGET_OBJECTS:parts>)
        set_target_properties(cart PROPERTIES UNITY_BUILD ON)
        target_precompile_headers(cart PRIVATE src/pch.h)
        target_include_directories(cart PUBLIC include)
        add_executable(shop app/main.c)
        target_link_libraries(shop cart)
        add_executable(unit tests/unit.c))",
        "parts/part.c src/cart.c src/tax.c src/pch.h src/detail/sum.h include/shop/cart.h app/main.c tests/unit.c "
        "tests/unit.h README.md third_party/zip.h");
    EXPECT_EQ(sources_of(found, "cart"),
              "include/shop/cart.h parts/part.c src/cart.c src/detail/sum.h src/pch.h src/tax.c");
    EXPECT_EQ(sources_of(found, "shop"), "app/main.c");
    EXPECT_EQ(sources_of(found, "unit"), "tests/unit.c tests/unit.h");
}

TEST_P(CMakeTargets, AHeaderOnlyLibraryIsAComponent) {
    const Outcome found = components_of(R"(
        add_library(${PROJECT_NAME} INTERFACE)
        target_include_directories(${PROJECT_NAME} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
        install(FILES extra/more.h TYPE INCLUDE)
        add_library(units INTERFACE)
        target_sources(units INTERFACE FILE_SET HEADERS FILES units/metre.h))",
                                        "include/shop/shop.h extra/more.h units/metre.h");
    EXPECT_EQ(roles_in(found), "headers:shipped shop:shipped units:shipped");
    EXPECT_EQ(sources_of(found, "shop"), "include/shop/shop.h");
    EXPECT_EQ(sources_of(found, "headers"), "extra/more.h");
}

TEST_P(CMakeTargets, InstalledHeadersThatNoLibraryCanIncludeAreAComponent) {
    const Outcome found = components_of(R"(
        add_library(cart src/a.c)
        add_library(units INTERFACE)
        install(TARGETS cart units)
        install(DIRECTORY include/ TYPE INCLUDE))",
                                        "src/a.c include/cart/a.h include/metre.h");
    EXPECT_EQ(sources_of(found, "cart"), "include/cart/a.h src/a.c");
    EXPECT_EQ(sources_of(found, "units"), "include/metre.h");
}

std::string description_name(const ::testing::TestParamInfo<Description>& info) {
    return info.param == Description::file_api         ? "FileApi"
           : info.param == Description::ninja_commands ? "Ninja"
                                                       : "Make";
}

INSTANTIATE_TEST_SUITE_P(From, CMakeTargets,
                         ::testing::Values(Description::file_api, Description::ninja_commands,
                                           Description::make_commands),
                         description_name);

}  // namespace
}  // namespace covscope::testing::cmake
