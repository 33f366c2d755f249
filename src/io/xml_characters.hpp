#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "io/stream.hpp"

// Decoding and validation of the characters in streamed XML, since pugixml does not validate them.
namespace covscope::io {

/// Returns a function that gives the stream's next block as UTF-8 with no byte order mark, and an empty block at the
/// end. It converts UTF-16, and ISO-8859-1 if the XML declares that. For broken UTF-16, it first gives the text before
/// the fault and then throws Malformed.
std::function<std::string_view()> utf8_blocks(const Stream& stream);

struct XmlCharacters {
    /// Both counts are valid only if no character is illegal.
    int line_ends = 0;
    /// How often `<` and `/>` occur in the text. If they occur only in tags, this equals the number of element starts
    /// plus the number of element ends.
    int tag_marks = 0;
    /// The offset of the first illegal character, or `npos`. Control characters and invalid UTF-8 are illegal.
    std::size_t first_illegal = std::string_view::npos;
};

XmlCharacters survey_characters(std::string_view text, char line_end);

/// The offset of the first `&` that starts neither a character reference nor one of XML's five entities, or `npos`.
std::size_t stray_ampersand(std::string_view text);

}  // namespace covscope::io
