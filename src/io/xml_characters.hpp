#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "io/stream.hpp"

// The characters of streamed XML. pugixml checks none of them.
namespace covscope::io {

/// Gives the stream's blocks as UTF-8 with no byte order mark, and nothing at the end. It converts UTF-16, and
/// ISO-8859-1 if the XML declares that. Throws Malformed for broken UTF-16, once it has given the text before it.
std::function<std::string_view()> utf8_blocks(const Stream& stream);

struct XmlCharacters {
    /// The counts hold only if no character is illegal.
    int line_ends = 0;
    /// Each `<` and each `/>`. Where only tags have those, that is one for each start and each end of an element.
    int tag_marks = 0;
    /// The offset of the first control character or byte that is not UTF-8, or `npos`.
    std::size_t first_illegal = std::string_view::npos;
};

XmlCharacters survey_characters(std::string_view text, char line_end);

/// The offset of the first `&` that starts neither a character reference nor one of XML's five entities, or `npos`.
std::size_t stray_ampersand(std::string_view text);

}  // namespace covscope::io
