#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "sources/tokens.hpp"

// Lexing of the literals that need more than a fixed pair of quotes: raw strings, f-strings and character literals.
namespace covscope::sources {

struct RawString {
    std::size_t opening_size;
    std::string close;
};

/// The raw string that the text starts with, if any. The text must not be empty.
std::optional<RawString> raw_string_at(std::string_view text, RawStrings style);
/// The characters that a raw string may start with.
std::string_view raw_string_openers(RawStrings style);
/// Whether the quote at this offset opens one of Python's f-strings or t-strings.
bool starts_formatted_string(std::string_view text, std::size_t quote);
/// The offset after the f-string's closing quote, or nothing if it never closes.
std::optional<std::size_t> end_of_formatted_string(std::string_view text, std::size_t quote);
/// The size of the character literal that the text starts with, or 0.
std::size_t character_size(std::string_view text);

}  // namespace covscope::sources
