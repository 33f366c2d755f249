#include "support/shop.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"

namespace covscope::testing {
namespace {

std::string xml_text(const std::string& text) {
    return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
}

}  // namespace

std::string csharp(const std::string& name) {
    return "namespace Shop;\npublic class " + name + "\n{\n    public int After(int n) { return n + 1; }\n}\n";
}

std::string csproj(const std::string& body) {
    return "<Project Sdk=\"Microsoft.NET.Sdk\">\n"
           "  <PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup>\n" +
           body + "\n</Project>\n";
}

Files shop(const Files& more) {
    Files files = more;
    files.insert(
        {{"README.md", "Shop\n"},
         {"src/Core/Core.csproj", csproj()},
         {cart, csharp("Cart")},
         {price, csharp("Price")},
         {"src/tools/Differ/Differ.csproj", csproj("<PropertyGroup><OutputType>Exe</OutputType></PropertyGroup>")},
         {compare, csharp("Compare")},
         {"tests/Shop.Tests/Shop.Tests.csproj", csproj(R"(<ItemGroup>
                     <PackageReference Include="xunit" />
                     <ProjectReference Include="../../src/Core/Core.csproj" />
                     <ProjectReference Include="../../src/tools/Differ/Differ.csproj" /></ItemGroup>)")},
         {"tests/Shop.Tests/CartTests.cs", csharp("CartTests")}});
    return files;
}

std::string runsettings(const Strings& includes) {
    return "<RunSettings><DataCollectionRunSettings><DataCollectors><DataCollector friendlyName=\"Code Coverage\">\n"
           "<Configuration><CodeCoverage><ModulePaths>\n<Include>\n<ModulePath>" +
           join(includes, "</ModulePath>\n<ModulePath>") +
           "</ModulePath>\n</Include></ModulePaths></CodeCoverage></Configuration>\n"
           "</DataCollector></DataCollectors></DataCollectionRunSettings></RunSettings>\n";
}

std::string cobertura(const Modules& modules, const ReportStyle& style) {
    std::string text = "<?xml version=\"1.0\"?>\n<coverage line-rate=\"1\">\n<sources>";
    for (const std::string& source : style.sources) {
        text += "<source>" + xml_text(source) + "</source>";
    }
    text += "</sources>\n<packages>\n";
    for (const auto& [module, paths] : modules) {
        text += fmt::format("<package name=\"{}\"><classes>\n", module);
        for (const std::string& path : paths) {
            text += fmt::format(R"(<class filename="{}"><lines><line number="{}" hits="{}"/></lines></class>)",
                                xml_text(style.prefix + path), style.line, style.hits);
        }
        text += "\n</classes></package>\n";
    }
    return text + "</packages>\n</coverage>\n";
}

std::string lcov(const Modules& modules, const ReportStyle& style) {
    std::string text;
    for (const auto& module : modules) {
        for (const std::string& path : module.second) {
            text += fmt::format("SF:{}{}\nDA:{},{}\nend_of_record\n", style.prefix, path, style.line, style.hits);
        }
    }
    return text;
}

std::string opencover(const Modules& modules, const ReportStyle& style) {
    std::string text = "<CoverageSession><Modules>\n";
    int id = 0;
    for (const auto& [module, paths] : modules) {
        std::string files;
        std::string classes;
        for (const std::string& path : paths) {
            files += fmt::format(R"(<File uid="{}" fullPath="{}"/>)", ++id, xml_text(style.prefix + path));
            classes += fmt::format(R"(<Class><Methods><Method><SequencePoints><SequencePoint vc="{}" sl="{}" )"
                                   R"(fileid="{}"/></SequencePoints></Method></Methods></Class>)",
                                   style.hits, style.line, id);
        }
        text += fmt::format("<Module><ModuleName>{}</ModuleName><Files>{}</Files><Classes>{}</Classes></Module>\n",
                            module, files, classes);
    }
    return text + "</Modules></CoverageSession>\n";
}

Outcome check(Scratch& scratch, const std::string& report, const Strings& flags) {
    Strings arguments{"check", "out/report", "--base", "main"};
    append(arguments, flags);
    return scratch.write({{"out/report", report}}).run(arguments);
}

}  // namespace covscope::testing
