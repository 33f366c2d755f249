#include <map>
#include <string>

#include <gmock/gmock.h>

#include "manifests/msbuild/condition.hpp"
#include "support/memory.hpp"

namespace covscope::testing {
namespace {

using manifests::msbuild::Truth;

class MsBuildExpression : public ::testing::Test {
protected:
    std::string expanded(const std::string& text) { return manifests::msbuild::expand(text, context_); }
    Truth truth(const std::string& text) {
        return manifests::msbuild::evaluate_condition(text, values_["msbuildprojectdirectory"], context_);
    }

private:
    std::map<std::string, std::string> values_{{"name", "Shop.Core.Tests"},
                                               {"framework", "net8.0"},
                                               {"hidden", "$(Hidden)"},
                                               {"large", std::string(2000, 'a')},
                                               {"(host)", "Linux"},
                                               {"msbuildprojectdirectory", "/_repository_/src/app"},
                                               {"msbuildthisfiledirectory", "/_repository_/src/"}};
    manifests::msbuild::Files files_{tree_of({{"root.props", ""}, {"src/app/a.cs", ""}})};
    manifests::msbuild::Context context_{
        [this](std::string_view name) { return values_[lower(name)]; }, files_, {"a.props", 3}};
};

TEST_F(MsBuildExpression, ReplacesPropertiesAndLeavesUndefinedOnesEmpty) {
    EXPECT_EQ(expanded("[$(NAME)|$(Nothing)|$( Framework )]"), "[Shop.Core.Tests||net8.0]");
}

TEST_F(MsBuildExpression, CallsStringMethods) {
    EXPECT_EQ(expanded("$(Name.Replace('.Tests', '').ToUpperInvariant())"), "SHOP.CORE");
    EXPECT_EQ(expanded("$(Name.Substring(0, $([MSBuild]::Subtract($(Name.Length), 6))))"), "Shop.Core");
    EXPECT_EQ(expanded("$(Name.Remove($(Name.LastIndexOf('.'))).ToLower())"), "shop.core");
    EXPECT_EQ(expanded("$(Name.Split('.')[1]) $(Name.Split('.').Length) $(Name.Split('.')) $(Name[0])"),
              "Core 3 Shop;Core;Tests S");
    EXPECT_EQ(expanded("$(Name.TrimEnd('s', 't').TrimStart(`S`)) $(Name.IndexOf(\"x\"))"), "hop.Core.Te -1");
    EXPECT_EQ(expanded("$(Name.EndsWith('tests')) $(Name.EndsWith('tests', StringComparison.OrdinalIgnoreCase))"),
              "False True");
}

TEST_F(MsBuildExpression, CallsPathFunctions) {
    EXPECT_EQ(expanded("$([MSBuild]::GetPathOfFileAbove('root.props'))"), "/_repository_/root.props");
    EXPECT_EQ(expanded("$([MSBuild]::GetPathOfFileAbove('none.props', '$(MSBuildThisFileDirectory)../'))"), "");
    EXPECT_EQ(expanded("$([MSBuild]::GetDirectoryNameOfFileAbove($(MSBuildThisFileDirectory), root.props))"),
              "/_repository_");
    EXPECT_EQ(expanded("$([MSBuild]::NormalizeDirectory('..', 'lib'))"), "/_repository_/src/lib/");
    EXPECT_EQ(expanded("$([MSBuild]::MakeRelative('/a/b/', '/a/c/d.cs'))"), "../c/d.cs");
    EXPECT_EQ(expanded("$([System.IO.Path]::Combine('a', '/b', 'c'))"), "/b/c");
    EXPECT_EQ(expanded("$([System.IO.Path]::GetFullPath('..\\x.cs'))"), "/_repository_/src/x.cs");
    EXPECT_EQ(expanded("$([System.IO.Path]::GetFileName($([System.IO.Path]::GetDirectoryName('a\\b\\c.cs'))))"), "b");
}

TEST_F(MsBuildExpression, KnowsFrameworksAndVersions) {
    const auto compatible = [&](const std::string& pair) {
        return expanded("$([MSBuild]::IsTargetFrameworkCompatible(" + pair + "))");
    };
    EXPECT_EQ(compatible("net10.0-windows10.0.1, net8.0"), "True");
    EXPECT_EQ(compatible("net8.0, net8.0-windows"), "False");
    EXPECT_EQ(compatible("net8.0, net48"), "False");
    EXPECT_EQ(compatible("net462, netstandard2.0"), "True");
    EXPECT_EQ(compatible("net48, netstandard2.1"), "False");
    EXPECT_EQ(
        expanded("$([MSBuild]::GetTargetFrameworkIdentifier(net472)) $([MSBuild]::GetTargetFrameworkVersion(net472))"),
        ".NETFramework 4.7.2");
    EXPECT_EQ(expanded("$([MSBuild]::VersionGreaterThanOrEquals('v10.0', '9')) $([MSBuild]::VersionLessThan(2, 2.0))"),
              "True False");
}

TEST_F(MsBuildExpression, LeavesWhatItCannotKnowAsWritten) {
    for (const char* text :
         {"$(Hidden.ToLower())", "$([System.IO.File]::ReadAllText('a'))", "$(Name.Substring(99))",
          "$(Name.Replace('a', $(Hidden)))", "$(Registry:HKLM@x)", "$(Name", "$(Name.Split('.')[7])"}) {
        EXPECT_EQ(expanded(text), text);
    }
}

TEST_F(MsBuildExpression, ComparesWithoutLetterCaseAndAsNumbersOrBooleans) {
    for (const char* condition :
         {"", " '$(Name)' == 'shop.core.tests' ", "$(Framework) != net48", "'1.0' == '1'", "'on' == 'True'",
          "'10.0' > '9.1'", "2 <= 2", "!$(Name.Contains('x'))", "'$(Name.Replace('.', ''))' == 'ShopCoreTests'",
          "HasTrailingSlash('a\\')", "true Or false and false", "!(true and false)",
          "$([MSBuild]::IsOSPlatform('linux'))", "'a%3Bb' == 'a;b'",
          "$([System.Text.RegularExpressions.Regex]::IsMatch('$(Framework)', '^net\\d'))"}) {
        EXPECT_EQ(truth(condition), Truth::yes) << condition;
    }
    for (const char* condition : {"'$(Nothing)' != ''", "(true or false) and false", "3 < 2", "' ' == ''"}) {
        EXPECT_EQ(truth(condition), Truth::no) << condition;
    }
}

TEST_F(MsBuildExpression, AsksTheRepositoryWhatExists) {
    EXPECT_EQ(truth("Exists('A.cs') and Exists('..\\App') and !Exists('b.cs') and !Exists('$(Nothing)')"), Truth::yes);
    EXPECT_EQ(truth("Exists('/usr/lib')"), Truth::unknown);
}

TEST_F(MsBuildExpression, AnUnknownOperandMattersOnlyWhereItDecides) {
    EXPECT_EQ(truth("'$(Hidden)' == 'x' or true"), Truth::yes);
    EXPECT_EQ(truth("'$(Hidden)' == 'x' and false"), Truth::no);
    EXPECT_EQ(truth("!('$(Hidden)' == 'x') and true"), Truth::unknown);
    EXPECT_EQ(truth("'@(Compile->Count())' == '0'"), Truth::unknown);
}

TEST_F(MsBuildExpression, AMalformedConditionIsUnknown) {
    for (const char* condition : {"'a' ==", "'a' == 'a", "(true", "true true", "Exists(", "== 'a'", "'a' = 'a'"}) {
        EXPECT_EQ(truth(condition), Truth::unknown) << condition;
    }
}

TEST_F(MsBuildExpression, RefusesRunawayNestingAndGrowth) {
    std::string nested = "x";
    for (int i = 0; i < 70; ++i) {
        nested.insert(0, "$([System.String]::Copy(").append("))");
    }
    const std::string too_deep = "a.props:3: an expression nests deeper than the limit of 64";
    EXPECT_EQ(error_of([&] { expanded(nested); }), too_deep);
    EXPECT_EQ(error_of([&] { truth(std::string(100'000, '(')); }), too_deep);
    EXPECT_THAT(error_of([&] { expanded("$(Large.Replace('a', $(Large)))"); }),
                ::testing::HasSubstr("grows past the limit"));
}

}  // namespace
}  // namespace covscope::testing
