#include <string>
#include <vector>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/lists.hpp"
#include "coverage/function_hits.hpp"
#include "unit/reports/samples.hpp"

namespace covscope::testing {
namespace {

/// Describes each function of the report's first file, as in "total 3-5 ran". A parsed report keeps only a hash of each
/// name, so the real name cannot be printed. A named function is shown as `total` if the hash matches "total", and as
/// `misnamed` otherwise. Other functions are shown by their kind: `lambda` or `other`.
Strings functions_listed(const std::string& report) {
    return mapped(report_of(report).records.at(0).functions, [](const FunctionRecord& function) {
        const char* name = function.kind == FunctionKind::lambda          ? "lambda"
                           : function.kind == FunctionKind::other         ? "other"
                           : function.name == function_name_hash("total") ? "total"
                                                                          : "misnamed";
        return fmt::format("{} {}-{}{}", name, function.first, function.last, function.ran ? " ran" : "");
    });
}

std::string lcov_section(const std::string& records) {
    return "SF:a\n" + records + "end_of_record\n";
}

std::string class_of_methods(const std::string& methods) {
    return R"(<coverage><packages><package><classes><class name="A" filename="a"><methods>)" + methods +
           "</methods></class></classes></package></packages></coverage>";
}

std::string method_at(const std::string& name, LineRange lines, int hits) {
    std::string text = "<method name=\"" + name + "\"><lines>";
    for (int line = lines.first; line <= lines.last; ++line) {
        text += fmt::format(R"(<line number="{}" hits="{}"/>)", line, hits);
    }
    return text + "</lines></method>";
}

std::vector<int> unrun_lines(const std::string& path, const std::string& source, const Strings& reports) {
    const std::vector<Report> read = mapped(reports, [](const std::string& text) { return report_of(text); });
    return coverage::lines_of_unrun_functions(mapped(read, [](const Report& report) { return &report.records.at(0); }),
                                              sources::outline(path, source));
}

/// Looks for a function whose line in the report does not match the source. Returns its name and reported line, or ""
/// if there is none.
std::string misplaced_in(const std::string& path, const std::string& source, const std::string& records) {
    const sources::Outline outline = sources::outline(path, source);
    const auto found = coverage::misplaced_function(report_of(lcov_section(records)).records.at(0), outline);
    return found ? fmt::format("{} {}", found->function->name, found->line_in_report) : "";
}

}  // namespace

TEST(ReportedFunctions, LcovGivesThemInEachOfItsSpellings) {
    EXPECT_EQ(functions_listed(lcov_section("FN:1,total\nFN:4,6,Cart.total\nFN:7,(anonymous_1)\nFN:8,_Z5totali\n"
                                            "FN:9,System.Int32 Cart::total(A,B)\nFNDA:2,total\nFNDA:0,Cart.total\n"
                                            "FNDA:0,(anonymous_1)\nFNDA:0,_Z5totali\nFNF:5\nDA:1,1\n")),
              (Strings{"total 1-0 ran", "total 4-6", "lambda 7-0", "other 8-0", "total 9-0 ran"}));
    EXPECT_EQ(functions_listed(lcov_section("FNL:0,3,5\nFNA:0,0,total\nFNL:1,7\nFNA:1,2,_ZZ1fvENKUlvE_clEv\nDA:1,1\n")),
              (Strings{"total 3-5", "lambda 7-0 ran"}));
}

TEST(ReportedFunctions, LcovCountsGoToNamesakesInTurn) {
    EXPECT_EQ(functions_listed(lcov_section("FN:1,total\nFN:5,total\nFNDA:0,total\nFNDA:3,total\n")),
              (Strings{"total 1-0", "total 5-0 ran"}));
}

TEST(ReportedFunctions, OneWithNoLineIsPassedOverAndSoIsTheEmptyReportOfC8) {
    EXPECT_EQ(functions_listed(lcov_section("FN:1,(empty-report)\nFNDA:0,(empty-report)\nFN:x,total\nFN:\nFNDA:\n"
                                            "FNA:7,1,total\nFN:16707566,total\nDA:1,0\n")),
              Strings{});
}

TEST(ReportedFunctions, EachXmlFormatGivesThem) {
    EXPECT_EQ(functions_listed(class_of_methods(
                  method_at("total", {3, 5}, 1) + method_at(".ctor", {1, 1}, 0) +
                  method_at("&lt;total&gt;b__0_0", {4, 4}, 0) +
                  R"(<method name="total" hits="0"><lines><line number="9" hits="0"/></lines></method>)")),
              (Strings{"total 3-5 ran", "other 1-1", "lambda 4-4", "total 9-0"}));
    EXPECT_EQ(functions_listed(R"x(<CoverageSession><Modules><Module><Files><File uid="1" fullPath="a"/></Files>
        <Classes><Class><Methods><Method><Name>System.Void A::total()</Name><FileRef uid="1"/>
        <SequencePoint vc="0" sl="3"/><SequencePoint vc="1" sl="16707566"/><SequencePoint vc="0" sl="5"/></Method>
        <Method><Name>System.Void A/&lt;&lt;total&gt;b__0&gt;d::MoveNext()</Name><FileRef uid="1"/>
        <SequencePoint vc="0" sl="4"/></Method></Methods></Class></Classes></Module></Modules></CoverageSession>)x"),
              (Strings{"total 3-5 ran", "lambda 4-4"}));
    EXPECT_EQ(functions_listed(R"(<report><package name="p"><class name="p/A" sourcefilename="A.java">
        <method name="total" line="3"><counter type="METHOD" missed="0" covered="1"/></method>
        <method name="lambda$total$0" line="4"><counter type="METHOD" missed="1" covered="0"/></method>
        <counter type="METHOD" missed="1" covered="1"/></class>
        <sourcefile name="A.java"><line nr="3" ci="1"/></sourcefile></package></report>)"),
              (Strings{"total 3-0 ran", "lambda 4-0"}));
    EXPECT_EQ(functions_listed(R"x(<coverage clover="3"><project><file name="a">
        <line num="3" type="method" name="total" count="1"/><line num="4" type="stmt" count="1"/>
        <line num="7" type="method" signature="total(int) : int" count="0"/></file></project></coverage>)x"),
              (Strings{"total 3-0 ran", "total 7-0"}));
    EXPECT_EQ(functions_listed(R"x(<results><modules><module name="p.dll"><function name="total(int)" type_name="A">
        <range source_id="0" covered="yes" start_line="3"/><range source_id="0" covered="no" start_line="5"/></function>
        <function name="total.AnonymousMethod__0()" type_name="A"><range source_id="0" covered="no" start_line="4"/>
        </function><source_file id="0" path="a"/></module></modules></results>)x"),
              (Strings{"total 3-5 ran", "lambda 4-4"}));
}

TEST(ReportedFunctions, ASavedBaselineNamesItsCommit) {
    const auto commit_in = [](const std::string& name) {
        return report_of("TN:covscope\nTN:covscope_commit_" + name + "\n" + lcov_section("DA:1,1\n")).commit;
    };
    EXPECT_EQ(commit_in(std::string(40, 'a')), std::string(40, 'a'));
    EXPECT_EQ(commit_in(std::string(64, '0')), std::string(64, '0'));
    EXPECT_EQ(commit_in("abc1234"), "");
    EXPECT_EQ(commit_in("--" + std::string(38, 'a')), "");
}

TEST(FunctionHits, AOneLineFunctionThatNeverRanLosesTheHitOfItsLine) {
    const std::string source = "export const tax = (n) => n * 2;\nexport const fee = (n) => {\n  return n;\n};\n";
    const std::string loaded = lcov_section(
        "FN:1,(anonymous_0)\nFN:2,(anonymous_1)\nFNDA:0,(anonymous_0)\nFNDA:0,(anonymous_1)\nDA:1,1\nDA:2,1\nDA:3,0\n");
    EXPECT_EQ(unrun_lines("a.js", source, {loaded}), std::vector{1});
    EXPECT_EQ(unrun_lines("a.js", source, {lcov_section("FN:1,tax\nFNDA:0,tax\nDA:1,1\n")}), std::vector{1});
    const std::string never_loaded = lcov_section("FN:1,(empty-report)\nFNDA:1,(empty-report)\nDA:1,0\n");
    EXPECT_EQ(unrun_lines("a.js", source, {loaded, never_loaded}), std::vector{1});
    EXPECT_EQ(unrun_lines("a.js", source, {loaded, lcov_section("FN:1,tax\nFNDA:1,tax\nDA:1,1\n")}),
              std::vector<int>{});
    EXPECT_EQ(unrun_lines("a.js", source, {loaded, lcov_section("DA:1,1\n")}), std::vector<int>{});
}

TEST(FunctionHits, TwoLambdasOfALineMustBothRunButMayDoSoInDifferentShards) {
    const auto shard = [](int first, int second) {
        return lcov_section(fmt::format(
            "FN:1,(anonymous_0)\nFN:1,(anonymous_1)\nFNDA:{},(anonymous_0)\nFNDA:{},(anonymous_1)\nDA:1,1\n", first,
            second));
    };
    const std::string source = "load().then((a) => a.b, (e) => fail(e));\n";
    EXPECT_EQ(unrun_lines("a.js", source, {shard(1, 0)}), std::vector{1});
    EXPECT_EQ(unrun_lines("a.js", source, {shard(1, 0), shard(0, 1)}), std::vector<int>{});
}

TEST(FunctionHits, OneInstantiationThatRanIsEnough) {
    const std::string source = "template <class T> void f(T t) {\n  g([&] { return t; });\n}\n";
    const auto report = [](int hits) {
        return lcov_section(
            fmt::format("FN:2,_ZZ1fIiEvT_ENKUlvE_clEv\nFN:2,_ZZ1fIdEvT_ENKUlvE_clEv\n"
                        "FNDA:0,_ZZ1fIiEvT_ENKUlvE_clEv\nFNDA:{},_ZZ1fIdEvT_ENKUlvE_clEv\nDA:2,1\n",
                        hits));
    };
    EXPECT_EQ(unrun_lines("a.cpp", source, {report(0)}), std::vector{2});
    EXPECT_EQ(unrun_lines("a.cpp", source, {report(1)}), std::vector<int>{});
}

TEST(FunctionHits, ADotnetLambdaThatNeverRanLosesTheHitsOfTheStatementAroundIt) {
    const std::string source =
        "app.Get(\"/a\", () => A());\napp.Get(\"/b\", () => {\n  B();\n});\napp.Get(\"/c\", () => C());\n";
    const std::string report =
        class_of_methods(method_at("&lt;Main&gt;$", {1, 5}, 1) + method_at("&lt;Main&gt;b__0_0", {1, 1}, 0) +
                         method_at("&lt;Main&gt;b__0_1", {2, 4}, 0) + method_at("&lt;Main&gt;b__0_2", {5, 5}, 1));
    EXPECT_EQ(unrun_lines("a.cs", source, {report}), (std::vector{1, 3}));
}

TEST(FunctionHits, AConstructorThatNeverRanTakesNoHitFromTheMethodsBetweenItsLines) {
    const std::string source = "class A {\n  B b = new();\n  int F() => 1;\n  A() { }\n}\n";
    EXPECT_EQ(
        unrun_lines("a.cs", source, {class_of_methods(method_at(".ctor", {2, 4}, 0) + method_at("F", {3, 3}, 1))}),
        std::vector<int>{});
}

TEST(FunctionHits, AFunctionAtTheLinesOfAnotherContradictsTheFile) {
    const std::string source = "function wipe(n) {\n  a();\n  drop(n);\n}\nfunction next(n) {\n  return n + 1;\n}\n";
    EXPECT_EQ(misplaced_in("a.js", source, "FN:1,next\n"), "next 1");
    EXPECT_EQ(misplaced_in("a.js", source, "FN:1,wipe\nFN:5,next\n"), "");
}

TEST(FunctionHits, NamesAndPlacesThatAFreshReportMayHaveContradictNothing) {
    const std::string source =
        "class A {\n  first() {\n    return { next() {} };\n  }\n  @Get({\n    a: 1,\n  })\n  next() {\n    b();\n  "
        "}\n}\n";
    EXPECT_EQ(misplaced_in("a.ts", source, "FN:2,first\nFN:3,next\nFN:5,next\n"), "");
    EXPECT_EQ(misplaced_in("a.ts", source, "FN:2,first2\nFN:8,(anonymous_2)\n"), "");
    // The outline omits the function `nop`, since it is empty. Further down, the word `nop` appears just before a
    // lambda. covscope must not mistake that lambda for `nop` and report it as misplaced.
    const std::string lambda = "function f() {\n  g(a ? nop : (e) => {\n    h(e);\n  });\n}\n";
    EXPECT_EQ(misplaced_in("a.js", "function nop() {}\nfunction e() { g(); }\n\n" + lambda, "FN:1,nop\n"), "");
    EXPECT_EQ(misplaced_in("a.js", "function e() {\n  function nop() {}\n  g();\n}\n" + lambda,
                           "FN:2,nop\nFN:6,(anonymous_1)\n"),
              "");
}

}  // namespace covscope::testing
