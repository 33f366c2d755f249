#include "writers/markdown_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "writers/characters.hpp"

namespace covscope::writers {
namespace {

std::string code_span(std::string_view text) {
    return fmt::format("{0}{1}{2}{1}{0}", backticks_longer_than_any_in(text, 1), contains(text, "`") ? " " : "", text);
}

/// Whether the word can be printed outside a code span without any renderer turning it into markup or a link. Words
/// with `GH-` are not safe, since GitHub links `GH-12` to an issue.
bool is_prose_word(std::string_view word) {
    const auto is_harmless = [](char c) { return c != '_' && (is_word(c) || contains("-'(),;%", {&c, 1})); };
    const auto is_decimal = [](char c) { return is_digit(c) || contains(".%()", {&c, 1}); };
    return !word.starts_with('-') && !contains(lower(word), "gh-") &&
           (std::ranges::all_of(word, is_harmless) || std::ranges::all_of(word, is_decimal));
}

/// Puts each word that is not plain prose into a code span. A code span stops GitHub from linking @mentions, issue
/// references and addresses, which backslash escapes do not. Such words are mostly paths and patterns, which suit a
/// code span anyway.
std::string markdown_words(std::string_view line) {
    Strings parts;
    Strings code;
    for (const std::string_view word : split(line, " ")) {
        const bool has_stop = word.size() > 1 && contains(".,:;", word.substr(word.size() - 1));
        const std::string_view stem = word.substr(0, word.size() - (has_stop ? 1 : 0));
        const bool is_prose = is_prose_word(stem);
        if (!is_prose) {
            code.emplace_back(stem);
        }
        if (!code.empty() && (is_prose || has_stop)) {
            parts.push_back(code_span(join(code, " ")) + std::string(is_prose ? "" : word.substr(stem.size())));
            code.clear();
        }
        if (is_prose) {
            parts.emplace_back(word);
        }
    }
    if (!code.empty()) {
        parts.push_back(code_span(join(code, " ")));
    }
    return join(parts, " ");
}

}  // namespace

std::string backticks_longer_than_any_in(std::string_view text, std::size_t least) {
    std::size_t run = 0;
    for (const char c : text) {
        run = c == '`' ? run + 1 : 0;
        least = std::max(least, run + 1);
    }
    std::string backticks(least, '`');
    return backticks;
}

/// If the text quotes a command or setting of several words in backticks, that quote is kept together as one code span.
std::string markdown_text(std::string_view text) {
    const std::string line = visible(text) + " ";
    const std::size_t open = std::min(line.find(" `"), line.size() - 1);
    const std::size_t close = line.find("` ", open + 2);
    const std::string quoted = close == std::string::npos ? "" : line.substr(open + 2, close - open - 2);
    if (!contains(quoted, " ")) {
        return markdown_words(line);
    }
    return std::string(trim(markdown_words(line.substr(0, open)) + " " + code_span(quoted) + " " +
                            markdown_words(line.substr(close + 1))));
}

std::string markdown_code(std::string_view name) {
    return code_span(visible(name));
}

}  // namespace covscope::writers
