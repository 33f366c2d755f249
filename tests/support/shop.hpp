#pragma once

#include <map>
#include <string>

#include "support/scratch.hpp"

// A small .NET repository and reports about it.
namespace covscope::testing {

inline const std::string cart = "src/Core/Cart.cs";
inline const std::string price = "src/Core/Price.cs";
inline const std::string compare = "src/tools/Differ/Compare.cs";

/// Source paths by assembly.
using Modules = std::map<std::string, Strings>;
inline const Modules core_only{{"Core", {cart, price}}};
inline const Modules core_and_differ{{"Core", {cart, price}}, {"Differ", {compare}}};

/// The source of a C# class with one statement, on line 4. The statement contains `+ 1`, which `Scratch::edit` can
/// change.
std::string csharp(const std::string& name);
std::string csproj(const std::string& body = "");
/// The shipped projects Core and Differ and the test project Shop.Tests, with `more` added or replaced.
Files shop(const Files& more = {});

/// Settings for Microsoft's collector that include these module patterns. The list starts on line 3.
std::string runsettings(const Strings& includes);

struct ReportStyle {
    std::string prefix;
    int line = 4;
    int hits = 1;
    Strings sources;
};

std::string cobertura(const Modules& modules, const ReportStyle& style = {});
std::string lcov(const Modules& modules, const ReportStyle& style = {});
std::string opencover(const Modules& modules, const ReportStyle& style = {});

/// Runs `check` against `main` on a report with this content.
Outcome check(Scratch& scratch, const std::string& report, const Strings& flags = {});

}  // namespace covscope::testing
