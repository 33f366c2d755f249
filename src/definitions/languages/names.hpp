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

/// The maximum number of commands or values to evaluate in one build script. Nested loops could otherwise take too
/// long.
constexpr std::size_t most_script_steps = 200'000;

/// Creates a Definition whose name and line are those of the token at `index`.
Definition definition_at(const TokenList& tokens, std::size_t index, Naming naming);

/// The index of the first token on this token's line.
std::size_t line_start(const TokenList& tokens, std::size_t index);
/// The end of the indented block that starts on this token's line: the next token, outside brackets, that starts a line
/// with the same or less indentation.
std::size_t indented_end(const TokenList& tokens, std::size_t index);
/// Returns the index just past the end of a declaration. `name` is the index of the declared name. The declaration ends
/// with a semicolon or with a body in braces.
std::size_t declaration_end(const TokenList& tokens, std::size_t name);

/// A string literal's text, with `*` for each interpolation.
std::string title_in(const CodeToken& literal);

}  // namespace covscope::definitions
