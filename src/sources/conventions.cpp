#include "sources/conventions.hpp"

#include "base/text.hpp"

namespace covscope::sources {
namespace {

Convention named(Place::Kind kind, std::string_view noun, Reach reach, std::string_view names) {
    return {kind, noun, reach, split(names, " ")};
}

}  // namespace

const Conventions& folder_conventions() {
    using enum Place::Kind;
    using enum Reach;
    static const Conventions conventions{
        named(fixture, "fixture", anywhere,
              "__fixtures__ __testfixtures__ __snapshots__ testdata test-data test_data testassets test-assets "
              "testfixtures test-fixtures test_fixtures"),
        named(fixture, "fixture", top_of_product, "fixtures"),
        named(fixture, "fixture", outside_product, "fixture"),
        named(test, "test", anywhere,
              "test tests __test__ __tests__ __mocks__ e2e unittest unittests unit-tests unit_tests integrationtests "
              "integration-tests integration_tests integration_test e2e-tests testsuite fuzz_targets"),
        named(test, "test", top_of_product, "fuzz fuzzing fuzzers"),
        named(test, "test", outside_product, "spec specs cypress"),
        named(benchmark, "benchmark", anywhere, "benches __benchmarks__"),
        named(benchmark, "benchmark", top_of_product, "benchmarks"),
        named(benchmark, "benchmark", outside_product, "bench benchmark perf"),
        named(sample, "sample", anywhere, "__stories__ _examples *{{*}}*"),
        named(sample, "sample", top_of_product, "samples examples demos"),
        named(sample, "sample", outside_product, "sample example demo snippets templates"),
        named(docs, "documentation", outside_product, "doc docs documentation"),
        named(vendored, "vendored", anywhere,
              "vendored _vendor third_party third-party thirdparty 3rdparty 3rd_party 3rd-party node_modules "
              "bower_components site-packages _deps"),
        named(vendored, "vendored", top_of_product, "vendor"),
        named(generated, "generated", anywhere, "__generated__ generated-sources"),
    };
    return conventions;
}

const Conventions& weak_folder_conventions() {
    using enum Place::Kind;
    using enum Reach;
    static const Conventions conventions{
        named(test, "test", anywhere, "*.test *.tests *.unittests *.integrationtests *.functionaltests *.specs"),
        named(test, "test", outside_product, "*-tests *_tests"),
        named(benchmark, "benchmark", anywhere, "*.benchmarks"),
        named(sample, "sample", anywhere, "*.samples *.examples"),
        named(sample, "sample", outside_product, "playground playgrounds stories"),
        named(script, "script", anywhere, ".storybook .vitepress .husky .mvn .yarn .github .devcontainer"),
        named(script, "script", outside_product, "scripts buildsrc build-logic"),
        named(vendored, "vendored", outside_product, "extern external externals deps"),
        named(generated, "generated", anywhere, "generated"),
        named(generated, "build output", outside_product, "dist"),
    };
    return conventions;
}

const Conventions& pair_conventions() {
    using enum Place::Kind;
    using enum Reach;
    static const Conventions conventions{
        named(test, "test", anywhere,
              "src/androidTest src/android*Test src/commonTest src/jvmTest src/jsTest src/nativeTest src/iosTest "
              "src/sharedTest src/integrationTest src/integTest src/intTest src/functionalTest src/testDebug "
              "src/testRelease"),
        named(benchmark, "benchmark", anywhere, "src/jmh"),
        named(vendored, "vendored", anywhere, "wwwroot/lib"),
    };
    return conventions;
}

const Conventions& name_conventions() {
    using enum Place::Kind;
    using enum Reach;
    constexpr std::string_view build_script = "a build or configuration script";
    static const Conventions conventions{
        named(test, "a test", anywhere,
              "*_test.go *_test.py *_test.c *_test.cc *_test.cpp *_test.cxx *_test.dart *_test.exs *_test.rb "
              "*_test.ts *_test.js *_test.sh *_test.rs *_tests.rs *_unittest.* *_fuzzer.c* *_spec.rb *_spec.lua "
              "test_*.py test_*.c test_*.cc test_*.cpp *.test.* *.tests.* *.test-d.ts *.spec.* *.cy.* *.e2e.* "
              "*.e2e-spec.* conftest.py tests.py tests.rs setuptests.* test-setup.* jest.setup.* vitest.setup.*"),
        named(test, "a test", outside_product, "test.js test.mjs test.cjs test.ts runtests.py run_tests.py"),
        named(benchmark, "a benchmark", anywhere, "*.bench.* *_benchmark.cc *_benchmark.cpp"),
        named(sample, "a sample", anywhere, "*.stories.* *.story.js* *.story.ts*"),
        named(script, build_script, anywhere,
              "conanfile.py noxfile.py hatch_build.py magefile.go *.gradle *.gradle.kts *.cake build.fsx build.zig "
              "pre_prompt.py pre_gen_project.py post_gen_project.py "
              "gulpfile.* gruntfile.* .*rc.js .*rc.cjs .*rc.mjs .*rc.ts .pnp.* .pnpmfile.cjs dangerfile.* "
              "karma.conf.* protractor.conf.* wdio.conf.* vitest.workspace.* webpack.config.* webpack.*.conf*.js "
              "webpack.base.* webpack.common.* webpack.dev*.js webpack.prod*.js webpack.test.* "
              "astro.config.* babel.config.* cypress.config.* eslint.config.* jest.config.* next.config.* "
              "nuxt.config.* playwright.config.* postcss.config.* prettier.config.* rollup.config.* svelte.config.* "
              "tailwind.config.* tsup.config.* vite.config.* vitest.config.* vue.config.*"),
        named(script, build_script, outside_product,
              "setup.py manage.py versioneer.py fabfile.py build.rs package.swift mix.exs build.sh build.ps1 "
              "cake.cs build.cmd build.bat build.js build.mjs autogen.sh bootstrap.sh gradlew.bat mvnw.cmd "
              "webpack.*.js "
              "*.config.js *.config.cjs *.config.mjs *.config.ts *.config.cts *.config.mts"),
        named(generated, "generated code", anywhere,
              "*.pb.* *_pb2.py *_pb2_grpc.py *_pb.js *_pb.ts *.g.cs *.g.i.cs *.g.vb *.designer.cs *.designer.vb "
              "*.generated.* *_generated.go *_generated.h zz_generated*.go *.gen.go *.gen.ts *.g.dart *.freezed.dart "
              "*.min.js"),
    };
    return conventions;
}

bool is_product_folder(std::string_view lower_name) {
    return one_of(lower_name,
                  {"src", "source", "sources", "lib", "include", "app", "pkg", "internal", "cmd", "config", "assets",
                   "public", "static", "wwwroot", "pages", "routes", "controllers", "com", "org"});
}

bool is_tool_folder(std::string_view lower_name) {
    return (lower_name.starts_with('.') && !one_of(lower_name, {".", ".."})) ||
           one_of(lower_name, {"tools", "build", "eng", "scripts", "script", "ci", "hack", "cmake", "gradle",
                               "buildsrc", "build-logic", "xtask", "packaging", "profiling"});
}

bool is_jvm_source_folder(std::string_view lower_name) {
    return one_of(lower_name, {"java", "kotlin", "scala", "groovy"});
}

}  // namespace covscope::sources
