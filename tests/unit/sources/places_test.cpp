#include "sources/places.hpp"

#include <optional>
#include <string_view>

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace covscope::testing {
namespace {

using sources::Place;
using sources::place_of_file;
using sources::place_of_folder;

void expect_place(std::optional<Place::Kind> kind, std::string_view paths) {
    for (const std::string_view path : split(paths, " ")) {
        const std::optional<Place> place = place_of_file(path);
        EXPECT_EQ(place ? std::optional(place->kind) : std::nullopt, kind) << path;
    }
}

}  // namespace

TEST(Places, TestsAreKnownByFolderOrName) {
    expect_place(Place::Kind::test,
                 "Tests/A.cs src/a/b/__tests__/c.ts spec/a.rb a/src/test/java/com/A.java app/src/androidTest/A.kt "
                 "src/Shop.Tests/A.cs a_test.go src/a.spec.ts pkg/test_a.py src/main/__tests__/a.ts org/tests/a.py");
}

TEST(Places, BuildAndConfigurationScriptsAreKnownByFolderOrName) {
    expect_place(Place::Kind::script,
                 "tools/a.cs packaging/a.py cake.cs .github/a.js web/scripts/a.js web/.storybook/main.ts setup.py "
                 "conanfile.py Gulpfile.js "
                 "web/any.config.ts src/web/vite.config.ts .eslintrc.js app/build.gradle.kts build.cake build.fsx");
}

TEST(Places, EachOtherKindHasItsConventions) {
    expect_place(Place::Kind::benchmark, "benches/a.rs src/Benchmarks/A.cs perf/a.c src/jmh/java/A.java");
    expect_place(Place::Kind::sample, "examples/a/src/a.c src/Samples/A.cs src/ui/Button.stories.tsx {{slug}}/a.py");
    expect_place(Place::Kind::docs, "docs/conf.py packages/a/doc/a.js");
    expect_place(Place::Kind::vendored,
                 "vendor/a.go src/a/third_party/a.c src/Web/wwwroot/lib/a.js extern/a.c Vendor/a.c");
    expect_place(Place::Kind::generated, "a.pb.go a_pb2.py src/Form.Designer.cs src/__generated__/a.ts a.min.js");
}

TEST(Places, TheOutermostFolderDecidesButAFixtureFolderWins) {
    EXPECT_EQ(place_of_folder("Examples/a/tests")->reason, "in the sample folder 'Examples'");
    expect_place(Place::Kind::fixture, "tests/fixtures/a.c src/a/b/__tests__/fixtures/a.ts pkg/a/testdata/a.go");
}

TEST(Places, AProductsOwnNamesExemptNothing) {
    expect_place(std::nullopt,
                 "src/main/java/com/example/A.java a/src/main/kotlin/io/acme/test/A.kt org/acme/spec/A.java "
                 "src/templates/a.ts src/docs/a.ts src/app/app.config.ts config/database.config.ts src/tools/A.cs "
                 "src/lab/samples/a.ts src/shop/vendor/a.ts src/ab-tests/a.ts src/build.rs src/wizard/setup.py "
                 "lib/webpack.plugin.js Shop/External/A.cs src/Vendor/A.cs public/scripts/a.js src/Testing/A.cs "
                 "contest.py latest/a.c");
}

TEST(Places, AWordInAFoldersNameDoesNotExemptAComponent) {
    for (const auto folder : {"src/Shop.Tests", "web/scripts", "external/a", ""}) {
        EXPECT_FALSE(place_of_folder(folder)) << folder;
    }
}

}  // namespace covscope::testing
