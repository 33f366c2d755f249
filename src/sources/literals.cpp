#include "sources/literals.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "base/text.hpp"

namespace covscope::sources {
namespace {

constexpr std::size_t longest_raw_delimiter = 255;
/// That of `'\U0001F600'`.
constexpr std::size_t longest_character = 12;

std::size_t run_of(std::string_view text, char c) {
    const std::string_view start = text.substr(0, longest_raw_delimiter);
    return std::min(start.find_first_not_of(c), start.size());
}

std::optional<RawString> cpp_raw_string(std::string_view text) {
    for (const std::string_view prefix : {"R\"", "LR\"", "uR\"", "UR\"", "u8R\""}) {
        const std::size_t paren = text.starts_with(prefix) ? text.substr(0, longest_raw_delimiter).find('(') : 0;
        if (paren != 0 && paren != std::string_view::npos) {
            return RawString{paren + 1, ")" + std::string(text.substr(prefix.size(), paren - prefix.size())) + '"'};
        }
    }
    return std::nullopt;
}

std::optional<RawString> csharp_raw_string(std::string_view text) {
    const std::size_t dollars = run_of(text, '$');
    const std::size_t quotes = run_of(text.substr(dollars), '"');
    return quotes >= 3 ? std::optional(RawString{dollars + quotes, std::string(quotes, '"')}) : std::nullopt;
}

std::optional<RawString> rust_raw_string(std::string_view text) {
    const std::size_t r = text[0] == 'b' || text[0] == 'c' ? 1 : 0;
    if (!text.substr(r).starts_with('r')) {
        return std::nullopt;
    }
    const std::size_t hashes = run_of(text.substr(r + 1), '#');
    const std::size_t quote = r + 1 + hashes;
    return text.substr(quote).starts_with('"') ? std::optional(RawString{quote + 1, '"' + std::string(hashes, '#')})
                                               : std::nullopt;
}

/// Ruby's `<<~SQL` and PHP's `<<<SQL`. One that opens inside brackets is not taken, since those close on its first
/// line.
std::optional<RawString> heredoc(std::string_view text) {
    static const Regex opening(R"re(\A<<[<~-]["']?([A-Z]\w*)["']?[\w.]*\n)re");
    const auto found = text.starts_with("<<") ? opening.groups(text.substr(0, longest_raw_delimiter)) : std::nullopt;
    return found ? std::optional(RawString{found->front().size(), found->back()}) : std::nullopt;
}

}  // namespace

std::optional<RawString> raw_string_at(std::string_view text, RawStrings style) {
    switch (style) {
        case RawStrings::cpp:
            return text[0] == 'u' || is_upper(text[0]) ? cpp_raw_string(text) : std::nullopt;
        case RawStrings::csharp:
            return text[0] == '$' || text[0] == '"' ? csharp_raw_string(text) : std::nullopt;
        case RawStrings::rust:
            return rust_raw_string(text);
        case RawStrings::heredoc:
            return heredoc(text);
        case RawStrings::none:
            break;
    }
    return std::nullopt;
}

std::string_view raw_string_openers(RawStrings style) {
    return style == RawStrings::cpp       ? "RLuU"
           : style == RawStrings::rust    ? "rbc"
           : style == RawStrings::csharp  ? "$\""
           : style == RawStrings::heredoc ? "<"
                                          : "";
}

std::size_t character_size(std::string_view text) {
    if (text.size() < 3 || text[0] != '\'' || text[1] == '\n') {
        return 0;
    }
    const bool several_bytes = text[1] == '\\' || static_cast<unsigned char>(text[1]) >= 0x80;
    const std::size_t close = text.substr(0, several_bytes ? longest_character : 3).find('\'', text[1] == '\\' ? 3 : 2);
    return close == std::string_view::npos ? 0 : close + 1;
}

}  // namespace covscope::sources
