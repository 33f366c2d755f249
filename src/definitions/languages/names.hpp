#pragma once

#include <cstddef>
#include <string>

#include "definitions/outline.hpp"
#include "sources/token_list.hpp"

namespace covscope::definitions {

using sources::CodeToken;
using sources::TokenList;

/// Past this depth, classes and titled blocks are not followed.
constexpr std::size_t deepest_scope = 64;

/// One that has this token as its name.
Definition definition_at(const TokenList& tokens, std::size_t index, Naming naming);

/// A string literal's text, with `*` for each interpolation.
std::string title_in(const CodeToken& literal);

}  // namespace covscope::definitions
