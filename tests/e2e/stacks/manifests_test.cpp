#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

/// Manifests by file name, each with an error on its second line.
const std::map<std::string, std::string> damaged_manifests{
    {"Cargo.toml", "[package]\nname = shop\n"},
    {"package.json", "{\n\"name\" \"shop\"}"},
    {"pom.xml", "<project>\n<artifactId>shop</project>"},
    {"settings.gradle", "include 'a'\ndependencies {"},
    {"go.mod", "module shop\nrequire (\n"},
    {"pyproject.toml", "[project]\nname = \n"},
    {"setup.cfg", "[metadata]\nname\n"},
    {"setup.py", "import setuptools\nsetup(name='shop'\n"},
};

const std::string rust_function = "pub fn next(n: u32) -> u32 {\n    n + 1\n}\n";

}  // namespace

TEST(PackageManifests, OneThatCannotBeParsedIsAnErrorWithFileAndLine) {
    for (const auto& [name, text] : damaged_manifests) {
        const Outcome outcome = Scratch().write({{"shop/" + name, text}}).run({"components"});
        EXPECT_TRUE(outcome.is("error", "bad-input", {{"path", "shop/" + name}, {"line", 2}})) << name;
    }
}

TEST(PackageManifests, AmongTestFixturesTheyAreOnlyCounted) {
    Files files{{"Cargo.toml", "[package]\nname = 'shop'"}, {"src/lib.rs", rust_function}};
    for (const auto& [name, text] : damaged_manifests) {
        files.emplace("tests/fixtures/broken/" + name, text);
    }
    const Outcome outcome = Scratch().write(files).run({"components"});
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("required"), 1);
    EXPECT_EQ(outcome.count("broken_fixtures"), 8);
}

TEST(PackageManifests, ARustModuleThatIsMissingIsRedOnlyIfEveryBuildCompilesIt) {
    Scratch scratch;
    scratch
        .start({{"Cargo.toml", "[package]\nname = 'shop'"},
                {"src/lib.rs",
                 rust_function + "mod cart;\n#[cfg(feature = \"tax\")]\nmod tax;\n#[cfg(test)]\nmod fake;\n"},
                {"src/cart.rs", rust_function},
                {"src/tax.rs", rust_function},
                {"src/fake.rs", rust_function}})
        .edit({"src/cart.rs", "src/tax.rs", "src/fake.rs"})
        .write({{"out/lcov.info", "SF:src/lib.rs\nDA:2,1\nend_of_record\n"}});
    const Outcome outcome = scratch.run({"check", "out/lcov.info", "--base", "main"});
    EXPECT_TRUE(outcome.is("fail", "file-not-measured", {{"path", "src/cart.rs"}}));
    EXPECT_EQ(outcome.status("src/tax.rs"), "uncertain");
    EXPECT_EQ(outcome.status("src/fake.rs"), "not-shipped");
    EXPECT_EQ(outcome.count("not-measured"), 1);
}

}  // namespace covscope::testing
