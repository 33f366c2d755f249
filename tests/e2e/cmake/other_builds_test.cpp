#include <fmt/core.h>
#include <gmock/gmock.h>

#include "e2e/cmake/project.hpp"
#include "support/shop.hpp"

// Tests of Meson builds and plain compilation databases. Also tests how findings explain unmeasured native code.
namespace covscope::testing::cmake {
namespace {

using ::testing::HasSubstr;

std::string report_of(const Strings& paths) {
    return lcov({{"", paths}}, {.line = 1});
}

std::string database(const std::string& root, const Strings& commands) {
    Strings entries;
    for (const std::string& command : commands) {
        entries.push_back(fmt::format(R"({{"directory": "{0}/out", "command": "{1}", "file": "{0}/{2}"}})", root,
                                      command, command.substr(command.rfind(' ') + 1)));
    }
    return "[" + join(entries, ",") + "]";
}

const Files two_sources{{"src/cart.c", c_function("cart")}, {"src/zip.c", c_function("zip")}};

Outcome release_with_only_cart(Scratch& repo, const Strings& flags = {}) {
    Strings arguments{"release", "out/report"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return repo.write({{"out/report", report_of({"src/cart.c"})}}).run(arguments);
}

}  // namespace

TEST(Meson, ABuildFolderGivesTargetsAndItsInstallLogAnArtifact) {
    Scratch repo;
    repo.write(two_sources)
        .start({{"meson.build",
                 "project('shop', 'c')\n"
                 "cart = shared_library('cart', 'src/cart.c', install: true, version: '1.2.3')\n"
                 "executable('zip_demo', 'src/zip.c', 'src/main.c', install: true)\n"
                 "test('sums', executable('sums', 'sums.c', link_with: cart))\n"},
                {"src/main.c", "int main(void) { return 0; }\n"},
                {"sums.c", "int main(void) { return 0; }\n"}});
    EXPECT_THAT(repo.run({"components"}).finding("no-components", "fix"), HasSubstr("meson setup"));
    repo.tool({"meson", "setup", "out/build", "-Db_coverage=true", "--prefix", repo.root() + "/out/usr"});
    const Outcome found = repo.run({"components"});
    EXPECT_EQ(found.component("cart")["system"], "meson");
    EXPECT_EQ(found.component("zip_demo")["role"], "shipped");
    EXPECT_EQ(found.component("sums")["reason"], "Meson runs it");
    repo.tool({"meson", "install", "-C", "out/build"});
    const Outcome outcome = release_with_only_cart(repo, {"--artifact", "out/build/meson-logs/install-log.txt"});
    EXPECT_TRUE(outcome.is("fail", "component-absent", {{"component", "zip_demo"}}));
    EXPECT_THAT(outcome.findings("unknown-binary"), ::testing::IsEmpty());
}

TEST(Meson, BenchmarksAndSubprojectsDoNotShipAndNamesakesAreToldApart) {
    const std::string program = "int main(void) { return 0; }\n";
    Scratch repo;
    repo.start(
        {{"meson.build",
          "project('shop', 'c')\nzip = subproject('zip').get_variable('zip')\nsubdir('a')\nsubdir('b')\n"
          "benchmark('speed', executable('speed', 'speed.c'))\n"},
         {"speed.c", program},
         {"a/meson.build", "test('a', executable('run', 'run.c'))\n"},
         {"a/run.c", program},
         {"b/meson.build", "executable('run', 'run.c', link_with: zip)\nexecutable('till', 'run.c', install: true)\n"},
         {"b/run.c", program},
         {"subprojects/zip/meson.build", "project('zip', 'c')\nzip = static_library('zip', 'zip.c', install: true)\n"},
         {"subprojects/zip/zip.c", c_function("zip")},
         {"subprojects/zip/COPYING", ""}});
    repo.tool({"meson", "setup", "out/build"});
    const Outcome found = repo.run({"components"});
    Strings roles;
    for (const Json::Value& one : found.json["components"]) {
        roles.push_back(one["manifest"].asString() + " " + one["name"].asString() + " " + one["role"].asString());
    }
    EXPECT_THAT(roles, ::testing::ElementsAre("a/meson.build run test", "b/meson.build run shipped",
                                              "b/meson.build till shipped", "meson.build speed benchmark",
                                              "subprojects/zip/meson.build zip none"));
}

TEST(CompilationDatabases, OneFromMakeGivesAComponentForEachMakefile) {
    Scratch repo;
    repo.write(two_sources)
        .start({{"src/Makefile.am", "libcart_la_SOURCES = cart.c zip.c\n"}, {"tests/t.c", c_function("t")}});
    repo.write({{"compile_commands.json",
                 database("/agent/7", {"cc --coverage -c src/cart.c", "cc -c src/zip.c", "cc -c tests/t.c"})}});
    const Outcome outcome = release_with_only_cart(repo);
    EXPECT_TRUE(outcome.is("fail", "file-absent", {{"path", "src/zip.c"}, {"component", "src"}}));
    EXPECT_THAT(outcome.finding("file-absent", "cause"), HasSubstr("without the coverage flags that the other files"));
    EXPECT_EQ(outcome.count("required"), 1);
}

TEST(CompilationDatabases, CMakesAloneKeepsItsTargetsInAnotherJob) {
    Scratch repo;
    repo.write(two_sources)
        .start({{"CMakeLists.txt", lists("add_library(cart src/cart.c)\nadd_library(zip src/zip.c)")}});
    repo.write({{"out/kept/compile_commands.json",
                 database("/agent/7", {"cc --coverage -o CMakeFiles/cart.dir/cart.o -c src/cart.c",
                                       "cc --coverage -o CMakeFiles/zip.dir/zip.o -c src/zip.c"})}});
    EXPECT_TRUE(release_with_only_cart(repo, {"--build-dir", "out/kept"})
                    .is("fail", "component-absent", {{"component", "zip"}}));
}

TEST(NativeCauses, OneFileWithoutCoverageFlags) {
    Scratch repo;
    repo.write(two_sources)
        .start({{"CMakeLists.txt",
                 lists("add_library(cart src/cart.c src/zip.c)\n"
                       "set_source_files_properties(src/cart.c PROPERTIES COMPILE_OPTIONS --coverage)")}});
    configure(repo, Description::file_api);
    EXPECT_THAT(release_with_only_cart(repo).finding("file-absent", "cause"), HasSubstr("without the coverage flags"));
}

TEST(NativeCauses, ASharedLibraryThatLlvmCovWasNotGiven) {
    Scratch repo;
    repo.write(two_sources)
        .start({{"tests/t.c", "int main(void) { return 0; }\n"},
                {"CMakeLists.txt", lists("add_compile_options(-fcoverage-mapping)\nadd_library(cart src/cart.c)\n"
                                         "add_library(zip SHARED src/zip.c)\nadd_executable(t tests/t.c)\n"
                                         "target_link_libraries(t cart zip)")}});
    configure(repo, Description::file_api);
    EXPECT_THAT(release_with_only_cart(repo).finding("component-absent", "fix"),
                HasSubstr("-object with the path of libzip.so"));
}

TEST(NativeCauses, ATargetThatOnlyAnotherBuildFolderHas) {
    Scratch repo;
    repo.write(two_sources)
        .start(
            {{"CMakeLists.txt", lists("add_library(cart src/cart.c)\nif(ZIP)\nadd_library(zip src/zip.c)\nendif()")}});
    configure(repo, Description::file_api, {"-DCMAKE_C_FLAGS=--coverage"}, "out/measured");
    configure(repo, Description::file_api, {"-DCMAKE_C_FLAGS=-O2", "-DZIP=ON"}, "out/release");
    EXPECT_EQ(release_with_only_cart(repo).finding("component-absent", "fix"),
              "turn it on in out/measured too, or waive it");
}

}  // namespace covscope::testing::cmake
