#pragma once

#include <cstddef>
#include <string>

#include "definitions/outline.hpp"
#include "sources/declarations.hpp"
#include "sources/token_list.hpp"

namespace covscope::definitions {

using sources::CodeToken;
using sources::deepest_scope;
using sources::TokenList;

/// How many commands or values are evaluated in one build script, whose loops may multiply without end.
constexpr std::size_t most_script_steps = 200'000;

/// One that has this token as its name.
Definition definition_at(const TokenList& tokens, std::size_t index, Naming naming);

/// The first token on the line of this one.
std::size_t line_start(const TokenList& tokens, std::size_t index);
/// The first token after this one, outside brackets, that starts a line and is indented no deeper than its line.
std::size_t indented_end(const TokenList& tokens, std::size_t index);
/// The index after the body in braces, or the semicolon, that ends the declaration which this token names.
std::size_t declaration_end(const TokenList& tokens, std::size_t name);

/// A string literal's text, with `*` for each interpolation.
std::string title_in(const CodeToken& literal);

}  // namespace covscope::definitions
