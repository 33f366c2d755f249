#include "writers/characters.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

namespace covscope::writers {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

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

/// Combining characters, which take no column in a terminal: accents, variation selectors and the voicing marks of
/// kana. They occur in file names from macOS, which stores such marks as separate characters.
constexpr auto combining_codes = std::to_array<CodeRange>({{0x300, 0x36F}, {0x3099, 0x309A}, {0xFE00, 0xFE0F}});

bool is_among(char32_t code, std::span<const CodeRange> ranges) {
    return std::ranges::any_of(ranges, [code](CodeRange range) { return code >= range.first && code <= range.last; });
}

/// A character, or one byte that is not UTF-8.
struct Character {
    std::string_view bytes;
    char32_t code = 0;
    bool valid = false;
};

Character first_character(std::string_view text) {
    const char* end = text.data();
    const char32_t code = Utf8::decode(end, text.data() + text.size());
    if (!boost::locale::utf::is_valid_codepoint(code)) {
        return {text.substr(0, 1), static_cast<unsigned char>(text[0]), false};
    }
    return {{text.data(), end}, code, true};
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

/// Whether a `[` after this text would start a log command such as `##[` or `##vso[`. GitHub, Azure and TeamCity
/// execute such commands even in the middle of a line.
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

std::string markup_text(std::string_view text) {
    const std::string escaped = replace_all(replace_all(visible(text), "&", "&amp;"), "\"", "&quot;");
    return replace_all(replace_all(escaped, "<", "&lt;"), ">", "&gt;");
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
    // Measure the width through fmt, which pads text by terminal columns: pad the text to a known width, and subtract
    // the number of spaces that fmt added.
    std::string spacing;
    while (!text.empty()) {
        const Character character = take_character(text);
        spacing += !character.valid ? "?" : is_among(character.code, combining_codes) ? "" : character.bytes;
    }
    const std::size_t room = 2 * spacing.size();
    return room + spacing.size() - fmt::formatted_size("{:<{}}", spacing, room);
}

std::string shortened(std::string text, std::size_t bytes) {
    constexpr std::string_view mark = "...";
    if (text.size() > bytes) {
        std::size_t end = bytes - mark.size();
        while (end > 0 && Utf8::is_trail(text[end])) {
            --end;
        }
        text.resize(end);
        text += mark;
    }
    return text;
}

}  // namespace covscope::writers
