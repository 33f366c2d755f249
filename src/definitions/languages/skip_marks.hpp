#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/regex.hpp"
#include "definitions/languages/names.hpp"

// Recognises how test frameworks spell a skip, and how they spell set-up code that runs before each test.
namespace covscope::definitions {

/// Returns the text to match against the skip patterns: the dotted name that starts at the token, with the symbols just
/// before and after it. Examples: `@pytest.mark.skip(`, `Skip=`, `.Skipf(`. An attribute in brackets or an option in
/// braces gets the prefix `@` too. `in_head` tells whether the token comes before a definition's body.
std::string spelling_at(const TokenList& tokens, std::size_t index, bool in_head);

/// Returns a regex that matches the result of `spelling_at` for any code that skips a test in this file's language.
const Regex& skip_spellings(std::string_view path);
/// Whether this result of `spelling_at` makes the runner skip all other tests, as `it.only(...)` and `fit(...)` do.
bool is_focus(std::string_view spelling);
/// Whether `name` indicates set-up code that the runner applies to every test in the same scope. `name` is the name of
/// a function or variable, or the `spelling_at` of a token before its body.
bool sets_up_tests(std::string_view name);

/// The text of the skip that starts here, for comparing revisions. It includes the condition but not the reason, so
/// that rewording the reason does not count as a new skip.
std::string skip_text(const TokenList& tokens, std::size_t index, const std::string& spelling);

}  // namespace covscope::definitions
