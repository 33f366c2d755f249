#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/strings.hpp"

// These functions change or ignore the case of ASCII letters only, so that no result depends on the locale.
namespace covscope {

using Words = std::initializer_list<std::string_view>;

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool is_letter(char c) {
    return is_upper(c) || (c >= 'a' && c <= 'z');
}
constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
/// Whether the byte may be part of an identifier. Every byte of a non-ASCII character counts.
constexpr bool is_word(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}
constexpr char lower(char c) {
    return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

// The next three functions are inline because they run several times for each report line or source token.
[[gnu::always_inline]] constexpr bool one_of(std::string_view text, Words words) {
    for (const std::string_view word : words) {
        if (word.size() == text.size() &&
            (word.empty() || (word[0] == text[0] && (word.size() == 1 || word == text)))) {
            return true;
        }
    }
    return false;
}

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// The whole text as a decimal integer.
inline std::optional<long long> to_integer(std::string_view text) {
    long long value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::string lower(std::string_view text);
bool iequals(std::string_view a, std::string_view b);
/// A hash that is equal for texts that differ only in letter case.
std::uint64_t hash_ignoring_case(std::string_view text);
bool contains(std::string_view text, std::string_view part);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// The trimmed, non-empty parts between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// Every line, blank ones too, without its line feed. Line N is at index N - 1.
std::vector<std::string_view> lines_of(std::string_view text);
/// The number of the line that holds the byte at `offset`.
int line_at(std::string_view text, std::size_t offset);
/// Decodes `%XX`, as in URLs and MSBuild values.
std::string percent_decoded(std::string_view text);

std::string join(const Strings& parts, std::string_view separator);
/// Formats a list as "a, b and c". With more than `most` items, the rest are counted, as in "a, b and 7 more".
std::string listed(const Strings& items, std::size_t most = 3);
/// Formats a count with its noun in the singular or plural, as in "1 file", "2 files" or "0 classes".
std::string counted(std::size_t count, std::string_view noun);
/// Formats a share, as in "812 of 1000 lines (81.2%)". The percentage is rounded down, so that it never appears to
/// reach a threshold that it just misses: 99.99% is not shown as 100%.
std::string share_text(std::size_t part, std::size_t whole, std::string_view noun);
/// The text in quotes for use in a message, truncated if it is long.
std::string excerpt(std::string_view text);
/// Quotes the text as one word for a POSIX shell. Commands that covscope suggests need this, since a pull request's
/// author chooses its branch and file names and could put `$(...)` in them.
std::string shell_word(std::string_view text);
/// Treats `word` as a misspelling, and returns the closest candidate. Returns nothing if none is close.
std::optional<std::string> nearest(std::string_view word, const Strings& candidates);
}  // namespace covscope
