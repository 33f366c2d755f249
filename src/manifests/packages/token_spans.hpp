#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "sources/token_list.hpp"

// Token helpers for manifests that are programs, such as setup.py. They are enough to read declarations with literal
// values.
namespace covscope::manifests {

using sources::CodeToken;
using Tokens = std::span<const CodeToken>;

/// Throws Error at the first bracket that has no partner.
void require_paired_brackets(const std::string& path, Tokens tokens);

/// Whether the tokens start with these words and symbols.
bool begins_with(Tokens tokens, Words spellings);
/// The tokens inside the brackets that open at the first token.
Tokens inside_brackets(Tokens tokens);
/// The parts between the commas that stand outside all brackets.
std::vector<Tokens> comma_separated(Tokens tokens);
Strings strings_among(Tokens tokens);
/// The value of the call's argument called `name`. `sign` is what separates name and value, such as `=` or `:`. `call`
/// starts at the opening bracket.
Tokens argument_named(Tokens call, std::string_view name, std::string_view sign);

}  // namespace covscope::manifests
