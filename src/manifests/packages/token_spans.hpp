#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "sources/token_list.hpp"

// Enough of a view of a programming language to read declarations whose values are literals.
namespace covscope::manifests {

using sources::CodeToken;
using Tokens = std::span<const CodeToken>;

/// Throws Error at the first bracket that has no partner.
void require_paired_brackets(const std::string& path, Tokens tokens);

/// Whether these words and symbols come first.
bool begins_with(Tokens tokens, Words spellings);
/// What the brackets that open at the first token hold.
Tokens inside_brackets(Tokens tokens);
/// The parts between the commas that stand outside all brackets.
std::vector<Tokens> comma_separated(Tokens tokens);
Strings strings_among(Tokens tokens);
/// The value of the argument that `name` and then `sign` start, in the call whose brackets open at the first token.
Tokens argument_named(Tokens call, std::string_view name, std::string_view sign);

}  // namespace covscope::manifests
