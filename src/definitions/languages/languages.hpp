#pragma once

#include <string>
#include <string_view>

#include "definitions/languages/names.hpp"
#include "definitions/outline.hpp"

// Each function adds the definitions of one family of languages to the outline. The table in outline.cpp chooses among
// them.
namespace covscope::definitions {

/// Adds classes and their methods, for languages with braces: C#, Java, Kotlin, Scala, Groovy, PHP and Swift.
void outline_classes(const TokenList& tokens, TestOutline& outline);
void outline_fsharp(const TokenList& tokens, TestOutline& outline);
void outline_python(const TokenList& tokens, TestOutline& outline);
void outline_go(const TokenList& tokens, TestOutline& outline);
void outline_rust(const TokenList& tokens, TestOutline& outline);
void outline_rust_docs(const std::string& path, std::string_view text, TestOutline& outline);
void outline_googletest(const TokenList& tokens, TestOutline& outline);
void outline_cmake(const std::string& path, std::string_view text, TestOutline& outline);
void outline_meson(const std::string& path, std::string_view text, TestOutline& outline);
/// Adds tests and groups that are named by a title string, as in Jest, Mocha, Catch2, RSpec, Kotest and Expecto.
void outline_titles(const TokenList& tokens, TestOutline& outline);

}  // namespace covscope::definitions
