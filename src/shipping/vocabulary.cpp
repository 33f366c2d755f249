#include "shipping/vocabulary.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sources/language.hpp"

namespace covscope::shipping {
namespace {

NameRow row(Role role, std::string_view noun, Weight weight, Reach reach, std::string_view names) {
    return {role, noun, weight, reach, split(names, " ")};
}

}  // namespace

const NameRows& folder_names() {
    using enum Role;
    using enum Reach;
    static const NameRows rows{
        row(test, fixture_noun, Weight::always, anywhere, "__fixtures__ __testfixtures__ __snapshots__ testdata"),
        row(test, fixture_noun, Weight::top, anywhere,
            "test-data test_data testassets test-assets testfixtures test-fixtures test_fixtures"),
        row(test, fixture_noun, Weight::top, top_of_product, "fixtures"),
        row(test, fixture_noun, Weight::top, outside_product, "fixture"),
        row(test, "test", Weight::always, anywhere, "__test__ __tests__ __mocks__ fuzz_targets"),
        row(test, "test", Weight::top, anywhere,
            "test tests e2e unittest unittests unit-tests unit_tests integrationtests integration-tests "
            "integration_tests integration_test e2e-tests testsuite"),
        row(test, "test", Weight::top, top_of_product, "fuzz fuzzing fuzzers"),
        row(test, "test", Weight::top, outside_product, "spec specs cypress"),
        row(test, "test", Weight::top, top, "tap-snapshots flow-typed test-d type-tests"),
        row(test, "test", Weight::never, top, "testing playwright"),
        row(test, "test", Weight::never, anywhere,
            "*.test *.tests *.unittests *.integrationtests *.functionaltests *.specs"),
        row(test, "test", Weight::never, outside_product, "*-tests *_tests tests-* tests_*"),
        row(benchmark, "benchmark", Weight::top, anywhere, "benches __benchmarks__"),
        row(benchmark, "benchmark", Weight::top, top_of_product, "benchmarks"),
        row(benchmark, "benchmark", Weight::top, outside_product, "bench benchmark perf"),
        row(benchmark, "benchmark", Weight::never, anywhere, "*.benchmarks"),
        row(sample, "sample", Weight::always, anywhere, "__stories__ _examples *{{*}}* .storybook"),
        row(sample, "sample", Weight::top, top_of_product, "samples examples demos"),
        row(sample, "sample", Weight::top, outside_product, "sample example demo"),
        row(sample, "sample", Weight::never, outside_product, "snippets templates playground playgrounds stories"),
        row(sample, "sample", Weight::never, anywhere, "*.samples *.examples"),
        row(sample, "documentation", Weight::top, outside_product, "doc docs documentation"),
        row(vendored, "vendored", Weight::always, anywhere,
            "vendored _vendor third_party third-party thirdparty 3rdparty 3rd_party 3rd-party node_modules "
            "bower_components site-packages _deps"),
        row(vendored, "vendored", Weight::never, anywhere, "vendor extern external externals deps"),
        row(generated, "generated", Weight::always, anywhere, "__generated__ generated-sources"),
        row(generated, "generated", Weight::never, anywhere, "generated"),
        row(generated, "build output", Weight::top, outside_product, "dist"),
        row(generated, "build output", Weight::never, top, "out target coverage htmlcov storybook-static"),
        row(tool, "script", Weight::always, anywhere, ".vitepress .husky .mvn .yarn .github .devcontainer"),
        row(tool, "script", Weight::top, outside_product, "scripts buildsrc build-logic"),
        row(tool, "script", Weight::top_for_files, top, ".* build eng script ci hack cmake gradle xtask packaging"),
        row(tool, "tool", Weight::never, top, "tools tooling buildtools build-tools profiling"),
    };
    return rows;
}

const NameRows& folder_pairs() {
    using enum Role;
    static const NameRows rows{
        row(test, "test", Weight::always, Reach::anywhere,
            "src/test src/it src/androidtest src/commontest src/integrationtest"),
        row(vendored, "vendored", Weight::always, Reach::anywhere, "wwwroot/lib"),
    };
    return rows;
}

const NameRows& file_names() {
    using enum Role;
    using enum Reach;
    constexpr std::string_view script = "a build or configuration script";
    static const NameRows rows{
        row(test, "a test", Weight::always, anywhere,
            "*_test.go *_test.py *_test.dart *_test.exs *_test.rb *_spec.rb *_spec.lua test_*.py *.test.* *.test-d.ts "
            "*.spec.* *.cy.* *.e2e-spec.* conftest.py tests.py setuptests.* jest.setup.* vitest.setup.*"),
        row(test, "a test", Weight::never, anywhere,
            "*_test.* *_tests.rs *_unittest.* *_fuzzer.c* test_*.c test_*.cc test_*.cpp *.tests.* *.e2e.* tests.rs "
            "test-setup.*"),
        row(test, "a test", Weight::top, outside_product, "test.js test.mjs test.cjs test.ts runtests.py run_tests.py"),
        row(benchmark, "a benchmark", Weight::always, anywhere, "*.bench.*"),
        row(benchmark, "a benchmark", Weight::never, anywhere, "*_benchmark.cc *_benchmark.cpp"),
        row(sample, "a sample", Weight::always, anywhere, "*.stories.* *.story.js* *.story.ts*"),
        row(tool, script, Weight::always, anywhere,
            "conanfile.py noxfile.py hatch_build.py magefile.go *.gradle *.gradle.kts *.cake build.fsx build.zig "
            "pre_prompt.py pre_gen_project.py post_gen_project.py "
            "gulpfile.* gruntfile.* .*rc.js .*rc.cjs .*rc.mjs .*rc.ts .pnp.* .pnpmfile.cjs dangerfile.* "
            "karma.conf.* protractor.conf.* wdio.conf.* vitest.workspace.* webpack.config.* webpack.*.conf*.js "
            "webpack.base.* webpack.common.* webpack.dev*.js webpack.prod*.js webpack.test.* "
            "astro.config.* babel.config.* cypress.config.* eslint.config.* jest.config.* next.config.* "
            "nuxt.config.* playwright.config.* postcss.config.* prettier.config.* rollup.config.* svelte.config.* "
            "tailwind.config.* tsup.config.* vite.config.* vitest.config.* vue.config.*"),
        row(tool, script, Weight::top, outside_product,
            "setup.py versioneer.py fabfile.py build.rs package.swift mix.exs build.sh build.ps1 "
            "package@swift-*.swift cake.cs build.cmd build.bat build.js build.mjs autogen.sh bootstrap.sh gradlew.bat "
            "mvnw.cmd "
            "webpack.*.js *.config.js *.config.cjs *.config.mjs *.config.ts *.config.cts *.config.mts"),
        row(tool, script, Weight::always, outside_product, "manage.py"),
        row(tool, script, Weight::top, top,
            ".* *.config.* *.conf.* karma.* jest.* vitest.* webpack.* rollup.* esbuild.*"),
        // Code generators use these names for their output, and Roslyn's analyzers treat the .NET ones as generated.
        row(generated, "generated code", Weight::always, anywhere,
            "*.pb.* *_pb2.py *_pb2_grpc.py *_pb.js *_pb.ts *.g.cs *.g.i.cs *.g.vb *.designer.cs *.designer.vb "
            "*.generated.cs zz_generated*.go *.g.dart *.freezed.dart *.min.js"),
        row(generated, "generated code", Weight::never, anywhere, "*.generated.* *_generated.* *.gen.*"),
    };
    return rows;
}

bool is_product_folder(std::string_view lower_name) {
    return one_of(lower_name,
                  {"src", "source", "sources", "lib", "include", "app", "pkg", "internal", "cmd", "config", "assets",
                   "public", "static", "wwwroot", "pages", "routes", "controllers", "com", "org"});
}

bool is_jvm_source_folder(std::string_view lower_name) {
    return one_of(lower_name, {"java", "kotlin", "scala", "groovy"});
}

bool is_framework_folder(std::string_view name) {
    return one_of(name, {"lib", "app", "pages", "server", "components"});
}

bool is_compiled_copy_folder(std::string_view name) {
    return one_of(name, {"lib", "es", "esm", "cjs", "umd", "out", "build"});
}

bool is_template_folder(std::string_view name) {
    return one_of(name, {"template", "templates", "blueprints", "skeleton"}) || name.starts_with("template-");
}

bool is_licence_file(std::string_view name) {
    const std::string lowered = lower(name);
    return sources::language_of(name) == nullptr &&
           std::ranges::any_of(Words{"license", "licence", "unlicense", "copying", "copyright"},
                               [&](auto word) { return lowered.starts_with(word); });
}

bool is_package_file(std::string_view name) {
    return one_of(name, {"package.json", "bower.json", "composer.json", "Cargo.toml", "go.mod", "pyproject.toml",
                         "setup.py", "pom.xml", "meson.build", "configure.ac"}) ||
           name.ends_with(".gemspec") || name.ends_with("proj");
}

std::optional<Role> role_of_word(std::string_view lower_word) {
    if (one_of(lower_word, {"test", "tests", "unittest", "unittests", "testsuite", "testutil", "testutils", "itest",
                            "itests", "e2e", "specs", "fuzz", "fuzzer", "fuzzing"})) {
        return Role::test;
    }
    if (one_of(lower_word, {"bench", "benches", "benchmark", "benchmarks", "perftest", "perftests", "jmh"})) {
        return Role::benchmark;
    }
    if (one_of(lower_word, {"sample", "samples", "example", "examples", "demo", "demos", "playground", "playgrounds",
                            "tutorial", "tutorials"})) {
        return Role::sample;
    }
    return lower_word == "xtask" ? std::optional(Role::tool) : std::nullopt;
}

bool is_test_helper_word(std::string_view lower_word) {
    // Match substrings, since Go names join their words: `httptest`, `mockdb`.
    const auto has = [&](std::string_view part) { return contains(lower_word, part); };
    return std::ranges::any_of(Words{"test", "mock", "fake", "fixture"}, has) &&
           std::ranges::none_of(Words{"latest", "attest", "contest"}, has);
}

bool is_tool_settings_word(std::string_view lower_word) {
    return one_of(lower_word, {"eslint", "prettier", "stylelint", "commitlint", "tailwind", "tsconfig"});
}

bool is_documentation_word(std::string_view lower_word) {
    return one_of(lower_word, {"docs", "documentation"});
}

std::optional<Role> role_of_source_set(std::string_view name) {
    const std::string_view first_word = name.substr(0, name.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    if (name.starts_with("test") || contains(name, "Test") || contains(name, "-test") ||
        one_of(first_word, {"it", "itest", "e2e", "integration"})) {
        return Role::test;
    }
    if (contains(lower(name), "benchmark") || one_of(first_word, {"jmh", "gatling", "perf"})) {
        return Role::benchmark;
    }
    return one_of(name, {"site", "docs", "samples", "examples", "javadoc", "assembly"}) ? std::optional(Role::sample)
                                                                                        : std::nullopt;
}

Purpose purpose_of(std::string_view package) {
    struct PurposeRow {
        Purpose purpose;
        std::vector<std::string_view> names;
    };
    static const NameTable<PurposeRow> rows{
        {Purpose::test_runner,
         split(
             "microsoft.net.test.sdk mstest mstest.testadapter nunit3testadapter nunittestadapter nunitlite tunit "
             "xunit.runner.visualstudio xunit.v3 xunit.v3.mtp-* xunit.v3.aot yolodev.expecto.testsdk fixie.testadapter "
             "machine.specifications.runner.visualstudio nbomber",
             " ")},
        {Purpose::test_framework,
         split(
             "xunit xunit.core xunit.v3.core nunit nunit.framework mstest.testframework expecto machine.specifications "
             "mbunit.framework microsoft.visualstudio.testplatform.testframework "
             "microsoft.visualstudio.qualitytools.unittestframework gtest gtest_main gmock gmock_main catch2 "
             "catch2main "
             "catch2withmain doctest_with_main boost_unit_test_framework cmocka cunit criterion cpputest cppunit "
             "qt5test qt6test",
             " ")},
        {Purpose::system_tests, split("@playwright/test cypress k6 k6/* @types/k6 artillery @wdio/* locust", " ")},
        {Purpose::test_support,
         split("testcontainers* @testcontainers/* moq nsubstitute fakeiteasy autofixture* fluentassertions shouldly "
               "bunit wiremock* xunit.* microsoft.aspnetcore.mvc.testing aspire.hosting.testing vitest @jest/globals "
               "node:test bun:test @testing-library/* supertest pytest junit* mockito* assertj* testing "
               "github.com/stretchr/testify/* github.com/testcontainers/* github.com/onsi/g*",
               " ")},
        {Purpose::browser_driver, split("microsoft.playwright* selenium* selenide", " ")},
        {Purpose::scenario_runner, split("cucumber-* serenity-* testng", " ")},
        {Purpose::benchmark_harness, split("benchmarkdotnet jmh-core", " ")},
        {Purpose::documentation_site, split("@docusaurus/core @astrojs/starlight nextra", " ")},
        {Purpose::showcase, split("storybook vitepress", " ")},
        {Purpose::build_script, split("nuke.common cake.frosting bullseye fake.core.target", " ")},
    };
    const PurposeRow* found = rows.find(lower(package), [](const PurposeRow&) { return true; });
    return found == nullptr ? Purpose::other : found->purpose;
}

}  // namespace covscope::shipping
