#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/regex.hpp"
#include "definitions/languages/names.hpp"

// How test frameworks spell a skip, and the code that runs before each test.
namespace covscope::definitions {

/// The dotted name that starts at a token, with what stands around it: `@pytest.mark.skip(`, `Skip=`, `.Skipf(`.
/// `@` also starts an attribute in brackets or an option in braces.
/// `in_head` tells whether the token comes before a definition's body.
std::string spelling_at(const TokenList& tokens, std::size_t index, bool in_head);

/// Matches the spellings that skip a test in this file's language.
const Regex& skip_spellings(std::string_view path);
/// `.only` and its like, which skip all other tests.
bool is_focus(std::string_view spelling);
/// For the name of a function or variable, or the spelling of a word in its head: the runner applies it to every test
/// beside it.
bool sets_up_tests(std::string_view name);

/// The skip that starts here with its condition, and without its reason, so that only another skip reads otherwise.
std::string skip_text(const TokenList& tokens, std::size_t index, const std::string& spelling);

}  // namespace covscope::definitions
