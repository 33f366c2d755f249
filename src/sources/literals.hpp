#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "sources/tokens.hpp"

// The literals that a pair of quotes does not describe.
namespace covscope::sources {

struct RawString {
    std::size_t opening_size;
    std::string close;
};

/// The raw string that the text starts with, if any. The text is not empty.
std::optional<RawString> raw_string_at(std::string_view text, RawStrings style);
/// The characters that one may start with.
std::string_view raw_string_openers(RawStrings style);
/// The size of the character literal that the text starts with, or 0.
std::size_t character_size(std::string_view text);

}  // namespace covscope::sources
