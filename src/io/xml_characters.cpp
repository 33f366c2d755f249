#include "io/xml_characters.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <iterator>
#include <string>
#include <utility>

#include <boost/locale/utf.hpp>

#include "base/text.hpp"
#include "io/files.hpp"

namespace covscope::io {
namespace {

using Utf8Codec = boost::locale::utf::utf_traits<char>;
using Utf16Codec = boost::locale::utf::utf_traits<char16_t>;

constexpr std::size_t not_found = std::string_view::npos;

bool declares_latin1(std::string_view start) {
    start = trim(start);
    return start.starts_with("<?xml") && contains(lower(start.substr(0, start.find('>'))), "iso-8859-1");
}

/// Converts blocks of UTF-16, which may end inside a character.
class Utf16Blocks {
public:
    Utf16Blocks(std::function<std::string_view()> next, bool big_endian)
        : next_(std::move(next)), high_(big_endian ? 0 : 1) {}

    std::string_view operator()() {
        text_.clear();
        while (text_.empty()) {
            if (broken_) {
                throw Malformed("it starts as UTF-16, but this line is not");
            }
            const std::string_view block = next_();
            if (block.empty() && !bytes_.empty()) {
                throw Malformed("its UTF-16 ends inside a character; the file may be cut short");
            }
            if (block.empty()) {
                break;
            }
            bytes_ += block;
            convert();
        }
        return text_;
    }

private:
    void convert() {
        std::u16string units(bytes_.size() / 2, u'\0');
        for (std::size_t i = 0; i < units.size(); ++i) {
            units[i] = static_cast<char16_t>(static_cast<unsigned char>(bytes_[2 * i + high_]) << 8U |
                                             static_cast<unsigned char>(bytes_[2 * i + 1 - high_]));
        }
        auto done = units.cbegin();
        for (auto next = done; next != units.cend(); done = next) {
            const boost::locale::utf::code_point code = Utf16Codec::decode(next, units.cend());
            if (!boost::locale::utf::is_valid_codepoint(code)) {
                broken_ = code == boost::locale::utf::illegal;
                break;
            }
            Utf8Codec::encode(code, std::back_inserter(text_));
        }
        bytes_.erase(0, 2 * static_cast<std::size_t>(done - units.cbegin()));
    }

    std::function<std::string_view()> next_;
    /// Which byte of a pair is the high one.
    std::size_t high_;
    std::string bytes_;
    std::string text_;
    bool broken_ = false;
};

constexpr bool is_control(unsigned char byte) {
    return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
}

/// Advances `at` past the characters that start before `end`. Returns false if it stops early, at a character that XML
/// forbids. An incomplete character at the very end of the text counts as legal.
bool skip_legal(std::string_view text, std::size_t& at, std::size_t end) {
    while (at < end) {
        const char* next = text.data() + at;
        if (is_control(static_cast<unsigned char>(*next)) ||
            Utf8Codec::decode(next, text.data() + text.size()) == boost::locale::utf::illegal) {
            return false;
        }
        at = static_cast<std::size_t>(next - text.data());
    }
    return true;
}

/// Whether `&name;` is one of XML's five entities or a valid character reference.
bool is_known_reference(std::string_view name) {
    if (!name.starts_with('#')) {
        return one_of(name, {"lt", "gt", "amp", "quot", "apos"});
    }
    const bool is_hex = name.starts_with("#x");
    const char* const end = name.data() + name.size();
    std::uint32_t code = 0;
    return std::from_chars(name.data() + (is_hex ? 2 : 1), end, code, is_hex ? 16 : 10).ptr == end &&
           boost::locale::utf::is_valid_codepoint(code) &&
           (code >= ' ' || !is_control(static_cast<unsigned char>(code)));
}

}  // namespace

std::function<std::string_view()> utf8_blocks(const Stream& stream) {
    // Detect UTF-16 from the first bytes and not from the XML declaration. When a shell converts redirected output to
    // UTF-16, the declaration still says UTF-8.
    const bool is_wide = is_utf16(stream.first) || stream.first.starts_with(std::string_view("<\0", 2));
    const std::size_t mark = is_utf16(stream.first)                      ? 2
                             : stream.first.starts_with(byte_order_mark) ? byte_order_mark.size()
                                                                         : 0;
    auto next = [&stream, first = stream.first.substr(mark)]() mutable {
        return first.empty() ? stream.next() : std::exchange(first, {});
    };
    if (is_wide) {
        return Utf16Blocks(next, stream.first.starts_with('\xFE'));
    }
    if (!declares_latin1(stream.first)) {
        return next;
    }
    return [next, text = std::string()]() mutable -> std::string_view {
        text.clear();
        for (const char byte : next()) {
            Utf8Codec::encode(static_cast<unsigned char>(byte), std::back_inserter(text));
        }
        return text;
    };
}

XmlCharacters survey_characters(std::string_view text, char line_end) {
    // The inner loop has a fixed length, no branches and one-byte counters, so that compilers vectorise it.
    constexpr std::size_t stride = 240;
    XmlCharacters found;
    std::size_t at = 0;
    while (at + stride < text.size()) {
        const char* const bytes = text.data() + at;
        std::uint8_t line_ends = 0;
        std::uint8_t tag_marks = 0;
        std::uint8_t unusual = 0;
        for (std::size_t i = 0; i < stride; ++i) {
            line_ends += static_cast<std::uint8_t>(bytes[i] == line_end);
            tag_marks += static_cast<std::uint8_t>(bytes[i] == '<');
            tag_marks += static_cast<std::uint8_t>(static_cast<std::uint8_t>(bytes[i] == '/') &
                                                   static_cast<std::uint8_t>(bytes[i + 1] == '>'));
            // Non-ASCII bytes are negative as signed chars, so one comparison finds both them and control characters.
            unusual += static_cast<std::uint8_t>(static_cast<signed char>(bytes[i]) < ' ');
            unusual -= static_cast<std::uint8_t>(bytes[i] == '\t');
            unusual -= static_cast<std::uint8_t>(bytes[i] == '\n');
            unusual -= static_cast<std::uint8_t>(bytes[i] == '\r');
        }
        found.line_ends += line_ends;
        found.tag_marks += tag_marks;
        if (unusual == 0) {
            at += stride;
        } else if (!skip_legal(text, at, at + stride)) {
            return {.first_illegal = at};
        }
    }
    for (std::size_t i = at; i < text.size(); ++i) {
        found.line_ends += static_cast<int>(text[i] == line_end);
        found.tag_marks += static_cast<int>(text[i] == '<' || text.substr(i, 2) == "/>");
    }
    return skip_legal(text, at, text.size()) ? found : XmlCharacters{.first_illegal = at};
}

std::size_t stray_ampersand(std::string_view text) {
    constexpr std::size_t longest_reference = 16;
    for (std::size_t at = text.find('&'); at != not_found; at = text.find('&', at + 1)) {
        const std::string_view rest = text.substr(at + 1, longest_reference);
        const std::size_t end = rest.find(';');
        if (end == not_found || !is_known_reference(rest.substr(0, end))) {
            return at;
        }
    }
    return not_found;
}

}  // namespace covscope::io
