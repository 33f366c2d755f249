#include <gmock/gmock.h>

#include "support/shop.hpp"

namespace covscope::testing {
namespace {

Strings inputs_of(const Outcome& outcome) {
    Strings paths;
    for (const Json::Value& input : outcome.json["inputs"]) {
        paths.push_back(input["path"].asString());
    }
    return paths;
}

}  // namespace

TEST(Reports, AreFoundByTheirUsualNamesAmongUntrackedFiles) {
    Scratch repo;
    repo.start(shop({{"docs/coverage.xml", cobertura(core_and_differ)}})).edit({compare});
    EXPECT_TRUE(repo.run({"check"}).is("empty", "no-reports"));
    repo.write({{"out/7c1e/coverage.cobertura.xml", cobertura(core_only)},
                {"out/7c1e/In/coverage.cobertura.xml", cobertura(core_only)},
                {"out/node_modules/x/lcov.info", lcov(core_and_differ)},
                {"out/coverage-final.json", R"({"a.js": {"statementMap": {}}})"},
                {"out/emacs.info", "This is a manual."}});
    const Outcome outcome = repo.run({"check"});
    EXPECT_TRUE(outcome.is("fail", "component-not-measured"));
    EXPECT_EQ(inputs_of(outcome).size(), 1);
}

TEST(Reports, AFolderAGlobAndTheConfigurationNameThemToo) {
    Scratch repo;
    repo.start(shop()).edit({cart, compare});
    repo.write({{"out/a/1.dat", cobertura(core_only)},
                {"out/b/2.dat", lcov({{"", {compare}}})},
                {"out/b/index.html", "<html>"}});
    const Strings both{"out/a/1.dat", "out/b/2.dat"};
    for (const Strings& arguments : {Strings{"check", "out"},
                                     {"check", "out/**/*.dat"},
                                     {"check", "out/?"},
                                     {"check", "out\\b\\2.dat", "out/a", "out/a/1.dat"}}) {
        EXPECT_EQ(inputs_of(repo.run(arguments)), both) << arguments[1];
    }
    repo.write({{"covscope.toml", "reports = ['out/*/*.dat']"}});
    EXPECT_TRUE(repo.run({"check", "-C", "src"}).is("pass"));
}

TEST(Reports, EveryArgumentMustGiveOne) {
    Scratch repo;
    repo.start(shop()).edit({cart}).write(
        {{"out/good.xml", cobertura(core_and_differ)}, {"out/html/index.html", "<html>"}});
    for (const std::string argument : {"out/**/*.info", "out/missing.xml", "out/html", ""}) {
        EXPECT_TRUE(repo.run({"check", "out/good.xml", argument}).is("empty", "no-reports")) << argument;
    }
    EXPECT_TRUE(repo.run({"check", "out/good.xml", "out/html/index.html"}).is("error", "bad-input"));
}

TEST(Reports, CopiesCountOnce) {
    Scratch repo;
    repo.start(shop()).edit({cart}).write({{"out/1.xml", cobertura(core_only)}, {"out/2.xml", cobertura(core_only)}});
    EXPECT_TRUE(repo.run({"check", "out", "--expect-reports", "2"}).is("mismatch", "report-count"));
}

TEST(Reports, TwoPackagesMayWriteTheSameBytes) {
    const std::string source = "export function after(n) {\n  return n + 1;\n}\n";
    const std::string report = lcov({{"", {"src/index.js"}}}, {.line = 2});
    Scratch repo;
    repo.start({{"web/package.json", R"({"name": "web"})"},
                {"web/src/index.js", source},
                {"api/package.json", R"({"name": "api"})"},
                {"api/src/index.js", source}});
    repo.edit({"web/src/index.js", "api/src/index.js"});
    repo.write({{"web/out/lcov.info", report}, {"api/out/lcov.info", report}, {"all/out/lcov.info", report}});
    const Outcome outcome = repo.run({"check"});
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("measured"), 2);
    EXPECT_EQ(outcome.json["inputs"].size(), 2);
}

TEST(Reports, AFreshCopyOfAnOldOneIsNotOld) {
    Scratch repo;
    repo.start(shop()).edit({cart}).write(
        {{"out/1.info", lcov(core_and_differ)}, {"out/2.info", lcov(core_and_differ)}});
    repo.tool({"touch", "-d", "2001-01-01", "out/1.info"});
    EXPECT_TRUE(repo.run({"check", "out", "--strict"}).is("pass"));
}

TEST(Reports, ADamagedOneIsAnErrorEvenInAFolder) {
    Scratch repo;
    repo.start(shop()).edit({cart}).write(
        {{"out/1.xml", cobertura(core_and_differ)}, {"out/2.info", "SF:a.cs\nDA:1,1\n"}});
    EXPECT_TRUE(repo.run({"check", "out"}).is("error", "bad-input", {{"path", "out/2.info"}, {"line", 2}}));
}

TEST(Reports, OneThatIsDamagedPastRecognitionIsAnErrorToo) {
    Scratch repo;
    repo.start(shop()).edit({cart}).write({{"out/1.dat", cobertura(core_and_differ)},
                                           {"out/index.html", "<!doctype html>"},
                                           {"out/test.log", "cat lcov.info\nend_of_record\n"},
                                           {"out/sparse.img", std::string(64, '\0')},
                                           {"out/logs.gz", "\x1F\x8B\x08"},
                                           {"out/coverage.xml", "<RunSettings><A/></RunSettings>"}});
    EXPECT_TRUE(repo.run({"check", "out", "--strict"}).is("pass"));
    for (const auto& [path, text] :
         std::map<std::string, std::string>{{"out/2.dat", std::string(64, '\0')},
                                            {"out/report.xml", "<?xml version=\"1.0\"?>\n<cov"},
                                            {"out/unit.info", "4,1\nend_of_record\n"},
                                            {"out/cover.out", "shop/a.go:3.1,4.2 1 1\n"},
                                            {"out/lcov.info", "Not Found"},
                                            {"out/unit.lcov", "\x1F\x8B\x08\x08"},
                                            {"out/clover.xml", "<html><body>502"}}) {
        EXPECT_TRUE(repo.write({{path, text}}).run({"check", "out"}).is("error", "bad-input", {{"path", path}}))
            << path;
        repo.write({{path, std::nullopt}});
    }
}

TEST(Reports, AnyXmlReportInKoversFolderIsFound) {
    Scratch repo;
    repo.start(shop()).edit({cart}).write({{"out/reports/kover/reportFreeRelease.xml", cobertura(core_and_differ)}});
    EXPECT_EQ(inputs_of(repo.run({"check"})), Strings{"out/reports/kover/reportFreeRelease.xml"});
}

TEST(Reports, BinaryDataAloneSaysHowToConvertIt) {
    Scratch repo;
    repo.start(shop()).edit({cart}).write({{"out/run.coverage", std::string("\x02\0\0data", 7)}});
    EXPECT_THAT(repo.run({"check"}).finding("bad-input", "fix"), ::testing::HasSubstr("dotnet-coverage merge"));
}

TEST(Reports, ASymlinkedCheckoutMaps) {
    Scratch repo;
    repo.start({{"covscope.toml", "[[component]]\nname = 'a'\nsources = ['*.c']"},
                {"a.c", "int f(int n) { return n + 1; }\n"}});
    repo.edit({"a.c"}).tool({"ln", "-s", "shop", "../link"});
    EXPECT_TRUE(check(repo, lcov({{"", {"/../link/a.c"}}}, {.prefix = repo.root(), .line = 1})).is("pass"));
}

TEST(Inspect, NeedsNoRepositoryAndIsEmptyForAFileThatHoldsNothing) {
    Scratch folder;
    folder.write(
        {{"a", lcov(core_only)}, {"b", ""}, {"c", "<html>"}, {"d", "<testsuite><testcase name=\"t\"/></testsuite>"}});
    const Outcome outcome = folder.run({"inspect", "a", "d"});
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.json["inputs"][0]["files"], 2);
    EXPECT_EQ(outcome.json["inputs"][1]["format"], "junit");
    EXPECT_TRUE(folder.run({"inspect", "b"}).is("empty", "no-classes"));
    EXPECT_TRUE(folder.run({"inspect", "a", "missing"}).is("empty", "no-reports"));
    EXPECT_TRUE(folder.run({"inspect", "c"}).is("error", "bad-input"));
}

TEST(Components, AreListedWithRolesOrTheRunIsEmpty) {
    Scratch repo;
    EXPECT_TRUE(repo.start({}).run({"components"}).is("empty", "no-components"));
    const Outcome outcome = repo.commit(shop()).run({"components", "--sources"});
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("required"), 2);
    EXPECT_EQ(outcome.component("Shop.Tests")["role"], "test");
    EXPECT_EQ(outcome.component("Differ")["sources"][0], compare);
    EXPECT_TRUE(repo.commit({{"src/Core/Core.csproj", "<Project>\n<a></b>"}})
                    .run({"components"})
                    .is("error", "bad-input", {{"line", 2}}));
}

TEST(Explain, TakesAPathFromTheWorkingFolderAndRefusesAnUnknownOne) {
    Scratch repo;
    repo.start(shop());
    EXPECT_EQ(repo.run({"explain", "Cart.cs", "-C", "src/Core"}).json["owners"][0]["component"], "Core");
    EXPECT_THAT(repo.run({"explain", "Cart.cs"}).finding("bad-usage", "fix"), ::testing::HasSubstr(cart));
}

TEST(Explain, NeedsTheReportsThatItIsGivenButNotTheConfiguredOnes) {
    Scratch repo;
    repo.start(shop({{"covscope.toml", "reports = ['out/*.xml']\n"}}));
    EXPECT_TRUE(repo.run({"explain", cart}).is("pass", "no-reports", {{"level", "note"}}));
    EXPECT_TRUE(repo.run({"explain", cart, "out/*.xml"}).is("empty", "no-reports"));
}

TEST(Usage, AWrongValueIsAnError) {
    Scratch repo;
    repo.start(shop()).edit({cart});
    for (const Strings& flags : {Strings{"--fail-under", "101"},
                                 {"--fail-under", "nan"},
                                 {"--expect-reports", "-1"},
                                 {"--path-map", "/app"},
                                 {"--build-dir", "none"},
                                 {"-C", "none"}}) {
        EXPECT_TRUE(check(repo, cobertura(core_only), flags).is("error", "bad-usage")) << flags[0];
    }
    EXPECT_TRUE(check(repo, cobertura(core_only), {"--config", "none.toml"}).is("error"));
}

TEST(Surroundings, NoLocaleOrTimeZoneAltersTheOutput) {
    const std::string file = "src/Core/İndirim.cs";
    const std::string today = Scratch().tool({"date", "-u", "+%F"});
    const std::string waiver = "[[waiver]]\ncomponent = 'DIFFER'\nreason = 'Später'\nuntil = " + today + "\n";
    Scratch repo;
    repo.start(shop({{file, csharp("Indirim")}, {"covscope.toml", waiver}})).edit({file, compare});
    repo.write({{"out/報告.xml", cobertura({{"Core", {cart, price, file}}})}});
    const Strings command{"check", "out", "--base", "main", "--fail-under", "99.5", "--output", "html=page/ü.html"};
    const Outcome plain = repo.raw(command);
    EXPECT_EQ(plain.exit_code, 0) << plain.out;
    for (const Strings& environment :
         {Strings{"LC_ALL=tr_TR.UTF-8", "TZ=XXX-14"}, Strings{"LANG=de_DE.ISO-8859-1", "LANGUAGE=de", "TZ=XXX+12"},
          Strings{"LC_ALL=C.UTF-8"}}) {
        EXPECT_EQ(repo.raw(command, environment).out, plain.out) << environment[0];
    }
}

}  // namespace covscope::testing
