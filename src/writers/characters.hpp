#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/text.hpp"

// Escapes names for output. A name comes from the change under review, so it may hold any bytes.
namespace covscope::writers {

/// The text with U+FFFD for each byte that is not UTF-8.
std::string valid_utf8(std::string_view text);

/// Escapes the text into one line of valid UTF-8 that is safe in a terminal and a CI log. Invalid bytes, and control,
/// invisible and direction-changing characters, become escapes (`\n`, `\x1b`, `\u202e`). CI log commands such as `##[`
/// and `##vso[` get a backslash before the bracket.
std::string visible(std::string_view text);
/// Applies `visible` to each line, and joins them with line feeds.
std::string visible_lines(const Strings& lines);
/// The `visible` text, escaped for HTML and XML as an element's content or as a value in double quotes.
std::string markup_text(std::string_view text);

/// Puts a backslash before a `::` at the start of the line. GitHub would otherwise run the line as a workflow command,
/// even if spaces come before the `::`.
std::string without_leading_command(std::string line);

/// The columns that the text takes in a terminal.
std::size_t display_width(std::string_view text);

/// Truncates the text to at most `bytes` bytes, without splitting a character. Truncated text ends in `...`.
std::string shortened(std::string text, std::size_t bytes);

}  // namespace covscope::writers
