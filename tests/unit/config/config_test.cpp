#include "config/config.hpp"

#include <gmock/gmock.h>

#include "config/starter.hpp"
#include "io/files.hpp"
#include "shipping/policy.hpp"
#include "support/memory.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

Components declared(const std::string& text, Components discovered = {}) {
    sources::Index index(tree_of({{"engine/a.c", ""}, {"engine/gen/b.c", ""}, {"engine/NOTES", ""}}));
    return shipping::Policy({std::move(discovered)}, {config::parse("covscope.toml", text).components}, index)
        .discovery()
        .components;
}

/// The message and the suggested fix of the error that this configuration causes.
std::string complaint(const std::string& text) {
    try {
        declared(text, {{.name = "Differ"}});
    } catch (const Error& error) {
        return finding_for(error).message + "; " + error.fix;
    }
    return "";
}

}  // namespace

TEST(Config, AVersionOneFileOpensWhole) {
    const config::Config config =
        config::parse("c", io::read_text(project_file("tests/fixtures/config/version-1.toml")));
    EXPECT_EQ(config.reports, Strings{"artifacts/**/*.cobertura.xml"});
    EXPECT_EQ(config.build_dirs, Strings{"build/coverage"});
    EXPECT_EQ(config.path_map, Strings{"/app=engine"});
    ASSERT_EQ(config.components.size(), 2);
    EXPECT_EQ(config.components[0].sources, Strings{"engine/**/*.c"});
    EXPECT_EQ(config.components[0].exclude, Strings{"engine/gen"});
    EXPECT_EQ(config.components[1].manifest, "src/Seed/Seed.csproj");
    EXPECT_EQ(config.components[1].role, Role::tool);
    ASSERT_EQ(config.waivers.size(), 3);
    EXPECT_EQ(config.waivers[0].until, "2030-01-31");
    EXPECT_EQ(config.waivers[1].until, "2030-02-01");
    EXPECT_EQ(config.waivers[2].kind, Waiver::Kind::test);
}

TEST(Config, EachMistakeIsAnErrorAtItsLine) {
    const std::map<std::string, std::string> cases{
        {"\nreport = ['a']", ":2: unknown key 'report'; did you mean 'reports'?"},
        {"reports = [1]", ":1: 'reports' takes text"},
        {"version = 2\nlater = 1", ":1: this covscope reads only version 1"},
        {"[waiver]\npath = 'a'", "double brackets"},
        {"[[waiver]]\npath = 'a'", ":1: a waiver needs a reason"},
        {"[[waiver]]\npath = 'a'\nreason = ' '", ":3: 'reason' takes text"},
        {"[[waiver]]\npath = 'a'\ntest = 'b'\nreason = 'r'", "exactly one of"},
        {"[[waiver]]\npath = 'a'\nreason = 'r'\nuntil = '01/02/2030'", ":4: 'until' takes a date"},
        {"[[waiver]]\npath = 'a'\nreason = 'r'\nuntil = '2030-02-30'", ":4: 'until' takes a date"},
        {"[[component]]\nrole = 'test'", "needs a 'name' or a 'manifest'"},
        {"[[component]]\nname = 'Differ'\nrole = 'toy'", ":3: unknown role 'toy'"},
        {"[[component]]\nname = 'Difer'\nrole = 'tool'", "did you mean 'Differ'?"},
        {"[[component]]\nname = 'x'\nsources = ['egnine/*.c']", ":1: the sources of x match no file"},
        {"\n\nreports = [", ":3: not valid TOML"}};
    for (const auto& [text, expected] : cases) {
        EXPECT_THAT(complaint(text), ::testing::HasSubstr(expected));
    }
}

TEST(Config, AFolderOrAnOpenGlobTakesOnlySourceFiles) {
    for (const std::string pattern : {"engine", "engine/**", ".\\engine\\**\\*.c"}) {
        const Components components =
            declared("[[component]]\nname = 'e'\nsources = '" + pattern + "'\nexclude = 'engine/gen'");
        EXPECT_EQ(components.at(0).sources, Strings{"engine/a.c"}) << pattern;
        EXPECT_TRUE(components[0].file_roles.contains("engine/gen/b.c"));
        EXPECT_EQ(components[0].role, Role::shipped);
    }
}

TEST(Config, AManifestPicksOneOfTwoNamesakes) {
    const Components components = declared(
        "[[component]]\nmanifest = 'b.csproj'\nrole = 'Shadow'",
        {{.name = "A", .manifest = "a.csproj", .sources = {"engine/a.c"}}, {.name = "A", .manifest = "b.csproj"}});
    EXPECT_EQ(components[0].role, Role::shipped);
    EXPECT_EQ(components[1].role, Role::shadow);
}

TEST(Config, TheStarterFileKeepsOddNamesAsText) {
    const std::string odd = "a\"\n[[waiver]]\\";
    const config::Config config = config::parse(
        "c", config::starter_text({{.name = odd, .required = true}}, {.reports = {odd}, .filter_entries = {odd}}));
    ASSERT_EQ(config.waivers.size(), 1);
    EXPECT_EQ(config.waivers[0].subject, odd);
    EXPECT_EQ(config.reports, Strings{odd});
}

}  // namespace covscope::testing
