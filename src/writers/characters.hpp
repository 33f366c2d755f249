#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/text.hpp"

// Escaping for names, which come from the change under review and so may hold any bytes.
namespace covscope::writers {

/// The text with U+FFFD for each byte that is not UTF-8.
std::string valid_utf8(std::string_view text);

/// One line of valid UTF-8 that is safe in a terminal and a CI log. Stray bytes and control, invisible and
/// direction-changing characters are spelt out (`\n`, `\x1b`, `\u202e`), and `##[`, `##vso[` and the like get a
/// backslash before the bracket.
std::string visible(std::string_view text);
/// Applies `visible` to each line, and joins them with line feeds.
std::string visible_lines(const Strings& lines);
/// The `visible` text, escaped for HTML and XML as an element's content or as a value in double quotes.
std::string markup_text(std::string_view text);

/// The line, with a backslash before a leading `::`, which GitHub would take for a command even after spaces.
std::string without_leading_command(std::string line);

/// The columns that the text takes in a terminal.
std::size_t display_width(std::string_view text);

/// At most `bytes` bytes, cut between characters, and ending in `...` when something was cut.
std::string shortened(std::string text, std::size_t bytes);

}  // namespace covscope::writers
