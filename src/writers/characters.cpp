#include "writers/characters.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include <fmt/core.h>

namespace covscope::writers {
namespace {

struct CodeRange {
    char32_t first;
    char32_t last;
};

constexpr auto hidden_codes = std::to_array<CodeRange>({{0x00, 0x1F},
                                                        {0x7F, 0x9F},
                                                        {0xAD, 0xAD},
                                                        {0x61C, 0x61C},
                                                        {0x180E, 0x180E},
                                                        {0x200B, 0x200F},
                                                        {0x2028, 0x202E},
                                                        {0x2060, 0x206F},
                                                        {0xFEFF, 0xFEFF},
                                                        {0xFFF9, 0xFFFB},
                                                        {0xFFFE, 0xFFFF},
                                                        {0xE0000, 0xE007F}});
constexpr auto space_codes = std::to_array<CodeRange>({{0x20, 0x20},
                                                       {0xA0, 0xA0},
                                                       {0x1680, 0x1680},
                                                       {0x2000, 0x200A},
                                                       {0x202F, 0x202F},
                                                       {0x205F, 0x205F},
                                                       {0x3000, 0x3000}});
constexpr auto combining_codes = std::to_array<CodeRange>(
    {{0x300, 0x36F}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF}, {0x20D0, 0x20FF}, {0x3099, 0x309A}, {0xFE00, 0xFE0F}});
constexpr auto wide_codes = std::to_array<CodeRange>({{0x1100, 0x115F},
                                                      {0x2E80, 0xA4CF},
                                                      {0xAC00, 0xD7A3},
                                                      {0xF900, 0xFAFF},
                                                      {0xFE30, 0xFE6F},
                                                      {0xFF01, 0xFF60},
                                                      {0xFFE0, 0xFFE6},
                                                      {0x1F300, 0x1FAFF},
                                                      {0x20000, 0x3FFFD}});

bool is_among(char32_t code, std::span<const CodeRange> ranges) {
    return std::ranges::any_of(ranges, [code](CodeRange range) { return code >= range.first && code <= range.last; });
}

bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

/// A character, or one byte that is not UTF-8.
struct Character {
    std::string_view bytes;
    char32_t code = 0;
    bool valid = false;
};

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const Character single{text.substr(0, 1), lead, lead < 0x80};
    const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < size) {
        return single;
    }
    char32_t code = lead & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        if (!is_continuation(byte)) {
            return single;
        }
        code = (code << 6) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return overlong || surrogate || code > 0x10FFFF ? single : Character{text.substr(0, size), code, true};
}

Character take_character(std::string_view& text) {
    const Character character = first_character(text);
    text.remove_prefix(character.bytes.size());
    return character;
}

std::string spelt_out(char32_t code) {
    const auto number = static_cast<std::uint32_t>(code);
    switch (code) {
        case '\n':
            return "\\n";
        case '\r':
            return "\\r";
        case '\t':
            return "\\t";
        default:
            return code <= 0xFF ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:04x}", number);
    }
}

/// Whether a `[` after this text would open a command to GitHub, Azure or TeamCity, which act anywhere in a line.
bool ends_in_command_prefix(std::string_view text) {
    while (!text.empty() && is_letter(text.back())) {
        text.remove_suffix(1);
    }
    return text.ends_with("##");
}

}  // namespace

std::string valid_utf8(std::string_view text) {
    std::string valid;
    while (!text.empty()) {
        const Character character = take_character(text);
        valid += character.valid ? character.bytes : "\uFFFD";
    }
    return valid;
}

std::string visible(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const Character character = take_character(text);
        if (!character.valid || is_among(character.code, hidden_codes)) {
            shown += spelt_out(character.code);
        } else if (character.code == '[' && ends_in_command_prefix(shown)) {
            shown += "\\[";
        } else {
            shown += character.bytes;
        }
    }
    return shown;
}

std::string visible_lines(const Strings& lines) {
    Strings shown;
    for (const std::string& line : lines) {
        shown.push_back(without_leading_command(visible(line)));
    }
    return join(shown, "\n");
}

std::string without_leading_command(std::string line) {
    std::string_view rest = line;
    while (!rest.empty() && is_among(first_character(rest).code, space_codes)) {
        take_character(rest);
    }
    if (rest.starts_with("::")) {
        line.insert(line.size() - rest.size(), "\\");
    }
    return line;
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const char32_t code = take_character(text).code;
        if (!is_among(code, combining_codes)) {
            width += is_among(code, wide_codes) ? 2 : 1;
        }
    }
    return width;
}

std::string shortened(std::string text, std::size_t bytes) {
    constexpr std::string_view mark = "...";
    if (text.size() > bytes) {
        std::size_t end = bytes - mark.size();
        while (end > 0 && is_continuation(text[end])) {
            --end;
        }
        text.resize(end);
        text += mark;
    }
    return text;
}

}  // namespace covscope::writers
