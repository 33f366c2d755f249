#include <gtest/gtest.h>

#include "base/paths.hpp"
#include "e2e/cmake/project.hpp"
#include "support/shop.hpp"

// Runs one table of folder layouts through every build system.
namespace covscope::testing {
namespace {

struct Layout {
    /// The component's folder, whose last segment is also the component's name.
    std::string folder;
    /// The role that covscope must give the component, and the basis for that role.
    std::string decision;
    /// Whether the product depends on it.
    bool is_used = false;

    std::string name() const { return std::string(file_name(folder)); }
};

const std::vector<Layout> layouts{
    {"libs/cart", "shipped default"},          {"libs/tools/differ", "shipped default"},
    {"apps/vendor", "shipped default"},        {"libs/tax", "shipped manifest", true},
    {"samples/kit", "shipped manifest", true}, {"libs/sample_intake", "shipped manifest", true},
    {"tools/money", "shipped manifest", true}, {"external/stripe", "shipped manifest", true},
    {"tests/helpers", "test convention"},      {"benchmarks/speed", "benchmark convention"},
    {"samples/kiosk", "sample convention"},    {"docs/guide", "sample convention"},
    {"scripts/release", "tool convention"},    {"tools/stamp", "tool guess"},
    {"playground/trial", "sample guess"},      {"libs/pay_demo", "sample guess"},
    {"libs/load_tests", "test guess"},         {"libs/examples/basket", "sample guess"},
    {"external/ledger", "none guess"},
};

const Layout product{"shop"};

/// Templates for declaring a component, and a dependency on a component, in one build system.
struct System {
    std::string name;
    /// Paths and contents, in which `@` is the component's name, `%` its folder and `?` its dependencies.
    std::map<std::string, std::string> files;
    std::string dependency;
    /// The files at the repository's root. A `?` in them is replaced by one copy of `member` for each component.
    std::map<std::string, std::string> root;
    std::string member;
};

const std::vector<System> systems{
    {"msbuild",
     {{"@.csproj", csproj("<ItemGroup>?</ItemGroup>")}, {"A.cs", csharp("A")}},
     "<ProjectReference Include='../%/@.csproj'/>"},
    {"cmake",
     {{"CMakeLists.txt", "add_library(@ a.c)\ntarget_link_libraries(@ ?)"}, {"a.c", cmake::c_function("f")}},
     "@ ",
     {{"CMakeLists.txt", cmake::lists("?")}},
     "add_subdirectory(%)\n"},
    {"cargo",
     {{"Cargo.toml", "[package]\nname = '@'\n[dependencies]\n?"}, {"src/lib.rs", "fn f() { g() }"}},
     "@ = { path = '../%' }\n"},
    {"npm",
     {{"package.json", R"({"name": "@", "dependencies": {? "pad": "1"}})"}, {"src/index.js", "run();"}},
     R"("@": "*", )",
     {{"package.json", R"({"workspaces": [? "none"]})"}},
     R"("%", )"},
    {"maven",
     {{"pom.xml", "<project><groupId>g</groupId><artifactId>@</artifactId><dependencies>?</dependencies></project>"},
      {"src/main/java/A.java", "class A { void f() { g(); } }"}},
     "<dependency><groupId>g</groupId><artifactId>@</artifactId></dependency>"},
    {"gradle",
     {{"build.gradle", "dependencies {\n?}"}, {"src/main/java/A.java", "class A { void f() { g(); } }"}},
     "implementation project(':@')\n",
     {{"settings.gradle", "?"}},
     "include '@'\nproject(':@').projectDir = file('%')\n"},
    {"go", {{"a.go", "package @\nimport (\n?)\nfunc F() { G() }\n"}}, "\"x.io/%\"\n", {{"go.mod", "module x.io\n"}}},
    {"python",
     {{"pyproject.toml", "[build-system]\n[project]\nname = '@'\ndependencies = [?]"},
      {"src/@/__init__.py", "run()\n"}},
     "'@', ",
     {{"pyproject.toml", "[tool.uv.workspace]\nmembers = [?]"}},
     "'%', "},
};

std::string spelt(const std::string& text, const Layout& layout) {
    return replace_all(replace_all(text, "@", layout.name()), "%", layout.folder);
}

Files repository_in(const System& system) {
    std::string dependencies;
    std::string members = spelt(system.member, product);
    Files files;
    const auto add = [&](const Layout& layout, const std::string& uses) {
        for (const auto& [path, text] : system.files) {
            files[join_path(layout.folder, spelt(path, layout))] = replace_all(spelt(text, layout), "?", uses);
        }
    };
    for (const Layout& layout : layouts) {
        add(layout, "");
        dependencies += layout.is_used ? spelt(system.dependency, layout) : "";
        members += spelt(system.member, layout);
    }
    add(product, dependencies);
    for (const auto& [path, text] : system.root) {
        files[path] = replace_all(text, "?", members);
    }
    return files;
}

void PrintTo(const System& system, std::ostream* out) {
    *out << system.name;
}

class EveryBuildSystem : public ::testing::TestWithParam<System> {};

}  // namespace

TEST_P(EveryBuildSystem, GivesTheSameLayoutTheSameRoleOnTheSameBasis) {
    Scratch scratch;
    scratch.start(repository_in(GetParam()));
    if (GetParam().name == "cmake") {
        cmake::configure(scratch, cmake::Description::file_api);
    }
    const Outcome found = scratch.run({"components"});
    ASSERT_TRUE(found.is("pass"));
    for (const Layout& layout : layouts) {
        const Json::Value row = found.component(GetParam().name == "go" ? "x.io/" + layout.folder : layout.name());
        EXPECT_EQ(row["role"].asString() + " " + row["basis"].asString(), layout.decision) << layout.folder;
        EXPECT_EQ(row["required"].asBool(), layout.decision.starts_with("shipped")) << layout.folder;
    }
}

INSTANTIATE_TEST_SUITE_P(Layouts, EveryBuildSystem, ::testing::ValuesIn(systems), ::testing::PrintToStringParamName());

}  // namespace covscope::testing
