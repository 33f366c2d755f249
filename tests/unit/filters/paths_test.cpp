#include <gmock/gmock.h>

#include "unit/filters/audited.hpp"

namespace covscope::testing {
namespace {

/// Maps the text of a configuration or command to the files that it must drop.
using DroppedFiles = std::map<std::string, std::string>;

const std::string all_of_core = "core/cart.c core/net/socket.c";

TEST(GcovrFilters, AreRelativeToTheirFile) {
    EXPECT_EQ(Audited(c_folders({{"gcovr.cfg", "# ours\nfilter = core/  # only\nexclude = core/n\n"}})).dropped_files(),
              "core/net/socket.c tool/main.c");
    EXPECT_EQ(Audited(c_folders({{"ci/gcovr.cfg", "filter = \\.\\./tool/\n"}})).dropped_files(), all_of_core);
    EXPECT_EQ(Audited(c_folders({{"gcovr.toml", "exclude = ['tool']\n"}})).dropped(), "tool");
    EXPECT_EQ(Audited(c_folders({{"pyproject.toml", "[tool.gcovr]\nroot = 'core'\n"}})).dropped(), "tool");
}

TEST(FilterFiles, MayEndTheirLinesInAnyWay) {
    const std::map<std::string, std::string> files{{"gcovr.cfg", "# Ours\nfilter = core/\n"},
                                                   {"codecov.yml", "# Ours\nignore:\n  - tool\n"},
                                                   {"cover.sh", "# Ours\ngcovr --filter core/\n"}};
    for (const auto& [name, text] : files) {
        for (const char* end : {"\n", "\r\n", "\r"}) {
            EXPECT_EQ(Audited(c_folders({{name, replace_all(text, "\n", end)}})).dropped(), "tool") << name;
        }
    }
}

TEST(FilterFiles, ThatPythonReadsMayHoldANoBreakSpace) {
    EXPECT_EQ(Audited(c_folders({{"gcovr.cfg", "filter =\u00A0core/\n"}})).dropped(), "tool");
    EXPECT_EQ(Audited(c_folders({{"tox.ini", "[testenv]\n\u00A0commands = gcovr --filter core/\n"}})).dropped(),
              "tool");
}

TEST(GcovrFilters, OfTheCommandAddToThoseOfTheFile) {
    const Files files = c_folders({{"gcovr.cfg", "exclude = tool/\n"}, {"ci.sh", "gcovr -e core/net/"}});
    EXPECT_EQ(Audited(files).dropped_files(), "core/net/socket.c tool/main.c");
}

TEST(GcovrFilters, FollowTheWorkingFolder) {
    const DroppedFiles cases{{"cd build && gcovr -r .. --filter ../core/", "tool/main.c"},
                             {"gcovr -r .. -e ../tool", "tool/main.c"},
                             {"gcovr --exclude=$PWD/tool/", "tool/main.c"},
                             {"gcovr --exclude /home/ci/shop/tool/", "tool/main.c"},
                             {"cd core; gcovr -f net/", "core/cart.c"},
                             {"cd $BUILD; gcovr -f net/", ""},
                             {"cd checkout; gcovr -f core/", ""},
                             {"gcovr -f /elsewhere/core/", ""}};
    for (const auto& [command, dropped] : cases) {
        EXPECT_EQ(Audited(c_folders({}), {command}).dropped_files(), dropped) << command;
    }
}

TEST(GcovrFilters, StopAtALineThatGcovrRefuses) {
    for (const char* line :
         {"filter core/", "filter = \"core/\"", "filter = $SRC", "excludes = tool", "Filter = core/"}) {
        EXPECT_EQ(Audited(c_folders({{"gcovr.cfg", std::string("\n") + line}})).places(Rule::bad_input), "gcovr.cfg:2")
            << line;
    }
}

TEST(LcovFilters, FollowTracefilesFromCommandToCommand) {
    const DroppedFiles cases{
        {"lcov -e a.info '*/core/*' -o b.info; lcov -r b.info '*/net/*' -o b.info", "core/net/socket.c tool/main.c"},
        {"lcov -e a.info '*/core/*' > b.info; lcov -r b.info '/usr/*' > c.info", "tool/main.c"},
        {"lcov -e a.info '*/core/*' -o b.info; lcov -e a.info '*/tool/*' -o c.info", ""},
        {"lcov -c -d . --exclude '*/tool/*' -o a; lcov -c -i -d . --exclude '*/tool/*' -o b; lcov -a a -a b -o c;"
         "lcov -r c '/usr/*' -o d",
         "tool/main.c"},
        {"lcov --rc x=1 --remove a.info --ignore-errors unused \"$(pwd)/core/*\" -o b.info", all_of_core},
        {"lcov -e a.info '*/shop/core/*' -o b.info", "tool/main.c"},
        {"lcov -e a.info '*/shop/*' -o b.info", ""}};
    for (const auto& [command, dropped] : cases) {
        EXPECT_EQ(Audited(c_folders({}), {command}).dropped_files(), dropped) << command;
    }
}

TEST(LcovFilters, AreUncertainWhereVersionsDiffer) {
    const Audited audit(c_folders({}), {"lcov -r a.info 'tool/*'"});
    EXPECT_EQ(audit.dropped(), "");
    EXPECT_THAT(audit.first(Rule::filter_uncertain).cause, ::testing::HasSubstr("lcov 2"));
}

TEST(CodecovFilters, TellPrefixesGlobsAndExpressionsApart) {
    const DroppedFiles cases{{"./to", "tool/main.c"},
                             {"core/*", "core/cart.c"},
                             {"core/**", all_of_core},
                             {"*.c", ""},
                             {"**/m*.c", "tool/main.c"},
                             {".*socket.*", "core/net/socket.c"},
                             {"core/**/*.c", "core/net/socket.c"},
                             {"Tool", ""}};
    for (const auto& [entry, dropped] : cases) {
        EXPECT_EQ(Audited(c_folders({{".codecov.yml", "ignore:\n  - '" + entry + "'\n"}})).dropped_files(), dropped)
            << entry;
    }
}

Files python_package(const Files& more) {
    Files files = more;
    files.emplace("pyproject.toml", "[project]\nname = 'shop'\n");
    for (const char* path : {"src/shop/__init__.py", "src/shop/cart.py", "src/shop/web/views.py"}) {
        files.emplace(path, "def after(n):\n    return n + 1\n");
    }
    return files;
}

TEST(CoveragePyFilters, MatchAsVersionSevenDoes) {
    const std::string all = "src/shop/__init__.py src/shop/cart.py src/shop/web/views.py";
    const DroppedFiles cases{
        {"[run]\nsource = shop", ""},
        {"[run]\nsource = src\ninclude = other/*", ""},
        {"[run]\nsource = shop.web, shop.cart", "src/shop/__init__.py"},
        {"[run]\nsource_pkgs = web", all},
        {"[run]\ninclude = src/shop/*.py", "src/shop/web/views.py"},
        {"[run]\ninclude = */site-packages/shop/*", ""},
        {"[run]\nomit =\n  # views\n  */web/*\n  cart.py", "src/shop/cart.py src/shop/web/views.py"},
        {"[run]\nomit = web/*", ""},
        {"[run]\nsource = shop\n[report]\nomit = src/**/c*.py", "src/shop/cart.py"}};
    for (const auto& [text, dropped] : cases) {
        EXPECT_EQ(Audited(python_package({{".coveragerc", text}})).dropped_files(), dropped) << text;
    }
}

TEST(CoveragePyFilters, ComeFromTheFirstFileThatHasAny) {
    const Files files = python_package(
        {{"setup.cfg", "[coverage:run]\nomit = cart.py\n"}, {"tox.ini", "[coverage:run]\nomit = views.py\n"}});
    EXPECT_EQ(Audited(files).dropped_files(), "src/shop/cart.py");
}

TEST(CoveragePyFilters, TakeTheSourceFromPytestAndTheRestFromTheFile) {
    const std::string project =
        "[project]\nname = 'shop'\n[tool.coverage.run]\nomit = ['views.py']\n"
        "[tool.pytest.ini_options]\naddopts = ['--cov', 'shop.web', '--cov=shop.cart']\n";
    EXPECT_EQ(Audited(python_package({{"pyproject.toml", project}})).dropped_files(),
              "src/shop/__init__.py src/shop/web/views.py");
}

TEST(CoveragePyFilters, IgnoreAReportThatIsOnlyPrinted) {
    EXPECT_EQ(Audited(python_package({}), {"coverage report --include='tests/*'"}).dropped(), "");
    EXPECT_EQ(Audited(python_package({}), {"python -m coverage xml --include='tests/*'"}).dropped(), "shop");
}

Files npm_package(const std::string& members, const Files& more = {}) {
    Files files = more;
    files.emplace("package.json", R"({"name": "shop", )" + members + "}");
    for (const char* path : {"src/cart.js", "src/web/view.ts"}) {
        files.emplace(path, "export function after(n) { return n + 1 }\n");
    }
    return files;
}

TEST(JavaScriptFilters, MatchAsEachToolDoes) {
    const std::string both = "src/cart.js src/web/view.ts";
    const DroppedFiles cases{
        {R"("nyc": {"include": ["src"]})", ""},
        {R"("nyc": {"include": ["./src/**"]})", both},
        {R"("nyc": {"include": ["!test"]})", both},
        {R"("c8": {"exclude": ["src/**", "!src/web"]})", "src/cart.js"},
        {R"("c8": {"include": "**/*.{js,mjs}"})", "src/web/view.ts"},
        {R"j("c8": {"exclude": ["**/*.+(ts|tsx)"]})j", "src/web/view.ts"},
        {R"("c8": {"include": ["dist/**"]})", ""},
        {R"("scripts": {"test": "c8 -x src/web mocha --exclude src/cart.js"})", "src/web/view.ts"},
        {R"("jest": {"collectCoverageFrom": ["src"]})", both},
        {R"("jest": {"collectCoverageFrom": ["**/*.js", "!src/**", "<rootDir>/src/web/*"]})", "src/cart.js"},
        {R"j("jest": {"rootDir": "src", "collectCoverageFrom": ["*.(t|j)s"]})j", "src/web/view.ts"},
        {R"("jest": {"coveragePathIgnorePatterns": ["/node_modules/", "<rootDir>/src/c"]})", "src/cart.js"}};
    for (const auto& [members, dropped] : cases) {
        EXPECT_EQ(Audited(npm_package(members)).dropped_files(), dropped) << members;
    }
}

TEST(JavaScriptFilters, LeaveAloneAPackageThatRunsItsOwnCoverage) {
    const auto dropped_with = [](const std::string& script) {
        return Audited(npm_package(
                           R"("workspaces": ["packages/*"])",
                           {{".nycrc.yml", "include:\n  - src\n"},
                            {"packages/ui/package.json", R"({"name": "ui", "scripts": {"test": ")" + script + "\"}}"},
                            {"packages/ui/src/index.js", "export function f() { return 1 }\n"}}))
            .dropped();
    };
    EXPECT_EQ(dropped_with("mocha"), "ui");
    EXPECT_EQ(dropped_with("vitest run"), "");
}

TEST(JavaScriptFilters, InAProgramAreListedAsNotAudited) {
    const Audited audit(npm_package(
        R"("private": true)", {{"jest.config.js", "// collectCoverageFrom\nexport default {collectCoverageFrom}"}}));
    EXPECT_EQ(audit.places(Rule::not_audited), "jest.config.js:2");
    EXPECT_EQ(audit.result.verdict.name(), "empty");
}

Audited with_jacoco(const std::string& plugin) {
    return Audited({{"pom.xml",
                     "<project><artifactId>shop</artifactId><build><plugins><plugin>"
                     "<artifactId>jacoco-maven-plugin</artifactId>" +
                         plugin + "</plugin></plugins></build></project>"},
                    {"src/main/java/shop/Cart.java", "package com.shop;\nclass Cart { int f() { return 1; } }"}});
}

TEST(JacocoFilters, DropOnlyThroughAReportGoal) {
    const std::string excludes =
        "<configuration><excludes><exclude>com/**/C*.class</exclude></excludes></configuration>";
    const auto execution = [&](const std::string& goal) {
        return "<executions><execution><goals><goal>" + goal + "</goal></goals>" + excludes +
               "</execution></executions>";
    };
    EXPECT_EQ(with_jacoco(excludes).dropped(), "shop");
    EXPECT_EQ(with_jacoco(execution("report")).dropped(), "shop");
    EXPECT_EQ(with_jacoco(execution("prepare-agent")).dropped(), "");
    EXPECT_EQ(with_jacoco(replace_all(excludes, "com/**/", "com/")).dropped(), "");
}

TEST(JacocoFilters, SuggestThePackageOfTheClasses) {
    const auto including = [](const std::string& more) {
        return with_jacoco("<configuration><includes><include>org/**</include>" + more + "</includes></configuration>");
    };
    EXPECT_EQ(including(including("").suggestion()).dropped(), "");
}

TEST(JacocoFilters, OfTheAgentAloneAdmit) {
    const Audited audit = with_jacoco(
        "<executions><execution><goals><goal>prepare-agent</goal></goals><configuration><excludes>"
        "<exclude>com.*</exclude></excludes></configuration></execution></executions>");
    EXPECT_EQ(audit.count("admitted"), 1);
}

TEST(LcovFilters, StopAtTheLimitOfRoutes) {
    Strings commands(9, "lcov -r a '/usr/*' -o b; lcov -a a -a b -o a");
    EXPECT_THAT(Audited(c_folders({}), commands).first(Rule::bad_input).message, ::testing::HasSubstr("limit of 256"));
    commands.pop_back();
    EXPECT_EQ(Audited(c_folders({}), commands).result.verdict.name(), "pass");
}

TEST(CodecovFilters, OfFlagsAreListedAsNotAudited) {
    const Audited audit(
        c_folders({{"codecov.yml", "flags:\n  unit:\n    paths: [core/]\n  slow:\n    carryforward: true\n"}}));
    EXPECT_EQ(audit.places(Rule::not_audited), "codecov.yml:3");
    EXPECT_EQ(audit.result.verdict.name(), "empty");
}

TEST(CodecovFilters, StopAtTheLimitOfYaml) {
    const Audited audit(c_folders({{"codecov.yml", "ignore: &a [*a]"}}));
    EXPECT_THAT(audit.first(Rule::bad_input).message, ::testing::HasSubstr("limit of 200000 values or 100 levels"));
}

TEST(JavaScriptFilters, AtTheRootOfAWorkspaceAreNotDeadForMissingThere) {
    const Files package{{"packages/ui/package.json", R"({"name": "ui"})"}, {"packages/ui/src/index.js", ""}};
    const std::string members = R"("nyc": {"exclude": ["src/index.js"]})";
    EXPECT_EQ(Audited(npm_package(members)).places(Rule::dead_filter), "package.json:1");
    EXPECT_EQ(Audited(npm_package(members, package)).places(Rule::dead_filter), "");
}

}  // namespace
namespace {

Audited jest_collecting_from(const std::string& globs) {
    const std::string code = "exports.next = (n) => n + 1;\n";
    return Audited(
        {{"package.json",
          R"({"name": "shop", "main": "main.js", "files": ["main.js", "src", "lib"], "jest": {"collectCoverageFrom": [)" +
              globs + "]}}"},
         {"main.js", code},
         {"src/cart.js", code},
         {"src/@tax/rate.js", code},
         {"lib/price.js", code}});
}

}  // namespace

TEST(JestGlobs, HavePicomatchsQuirks) {
    EXPECT_EQ(jest_collecting_from(R"("!*/**")").dropped_files(), "lib/price.js src/@tax/rate.js src/cart.js");
    EXPECT_EQ(jest_collecting_from(R"("[!s]*/**")").dropped_files(), "lib/price.js main.js");
    EXPECT_EQ(jest_collecting_from(R"("!src/{x,**/*.js}")").dropped_files(), "src/@tax/rate.js");
    EXPECT_EQ(jest_collecting_from(R"("!<rootDir>/(lib)/*.js")").dropped_files(),
              "lib/price.js main.js src/@tax/rate.js");
}

TEST(JestGlobs, AreShownAsTheyAreWritten) {
    EXPECT_EQ(jest_collecting_from(R"("!src/@tax/**")").first(Rule::file_filtered).fix,
              "remove or narrow !src/@tax/**");
}

TEST(JacocoFilters, HoldOnlyForModulesThatInheritThem) {
    const auto dropped_with = [](const std::string& settings) {
        const std::string code = "class Main { int f() { return 1; } }";
        return Audited(
                   {{"pom.xml",
                     "<project><artifactId>root</artifactId><packaging>pom</packaging>" + settings + "</project>"},
                    {"cart/pom.xml",
                     "<project><parent><artifactId>root</artifactId></parent><artifactId>cart</artifactId></project>"},
                    {"cart/src/main/java/Main.java", code},
                    {"kiosk/pom.xml", "<project><artifactId>kiosk</artifactId></project>"},
                    {"kiosk/src/main/java/Main.java", code}})
            .dropped();
    };
    EXPECT_EQ(
        dropped_with("<build><plugins><plugin><artifactId>jacoco-maven-plugin</artifactId><configuration><excludes>"
                     "<exclude>**/Main.class</exclude></excludes></configuration></plugin></plugins></build>"),
        "cart");
    EXPECT_EQ(dropped_with("<properties><jacoco.skip>true</jacoco.skip></properties>"), "cart");
}

TEST(JavaScriptFilters, NycAndC8KnowOnlySomeExtensionsByDefault) {
    const auto with = [](const std::string& settings) {
        const std::string code = "export function next(n) {\n  return n + 1;\n}\n";
        return Audited(
            {{"package.json", R"({"name": "shop", )" + settings + "}"}, {"src/cart.js", code}, {"src/tax.mts", code}});
    };
    EXPECT_EQ(with(R"("c8": {"include": ["src/**"]})").dropped_files(), "src/tax.mts");
    EXPECT_EQ(with(R"("nyc": {"exclude": ["test"]})").dropped_files(), "src/tax.mts");
    EXPECT_EQ(with(R"("c8": {"include": ["src/**"], "extension": [".js", ".mts"]})").dropped_files(), "");
    // With no `include` list, `tax.mts` is not dropped: the tests may run a compiled `dist/tax.mjs`, whose extension c8
    // accepts.
    EXPECT_EQ(with(R"("c8": {"exclude": ["test"]})").dropped_files(), "");
}

}  // namespace covscope::testing
