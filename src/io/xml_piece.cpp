#include "io/xml_piece.hpp"

#include <algorithm>
#include <new>

#include "base/text.hpp"
#include "io/xml_characters.hpp"

namespace covscope::io {
namespace {

/// The marker element that is appended to each piece. Its attribute contains every closing delimiter, and so ends any
/// value, comment or other markup that the piece leaves unfinished. pugixml then reports the error after the piece's
/// text, and not where the unfinished markup starts.
constexpr std::string_view end_marker = R"(<end a="'-->]]>?>"/>)";

constexpr unsigned piece_options =
    pugi::parse_default | pugi::parse_fragment | pugi::parse_comments | pugi::parse_declaration | pugi::parse_doctype;

const char* describe_fault(pugi::xml_parse_status status) {
    switch (status) {
        case pugi::status_end_element_mismatch:
            return "this end tag does not match the last start tag";
        case pugi::status_bad_attribute:
            return "an attribute is malformed";
        case pugi::status_bad_pi:
        case pugi::status_bad_doctype:
            return "a declaration is malformed or out of place";
        default:
            return "a tag is malformed";
    }
}

}  // namespace

std::optional<XmlFault> XmlPiece::parse(std::string_view open_tags, std::string_view text) {
    buffer_.assign(open_tags).append(text).append(end_marker);
    text_start_ = buffer_.data() + open_tags.size();
    const pugi::xml_parse_result result =
        document_.load_buffer_inplace(buffer_.data(), buffer_.size() + 1, piece_options, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    for (last_ = document_; !last_.last_child().empty();) {
        last_ = last_.last_child();
    }
    if (last_.name() == text_start_ + text.size() + 1) {
        return std::nullopt;
    }
    const std::size_t stop = std::max(static_cast<std::size_t>(result.offset), open_tags.size()) - open_tags.size();
    if (result || text.find('>', stop) == std::string_view::npos) {
        return XmlFault{.offset = text.size()};
    }
    return XmlFault{stop, describe_fault(result.status)};
}

std::size_t XmlPiece::offset_of(pugi::xml_node node) const {
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug() - (text_start_ - buffer_.data()), 0));
}

std::optional<XmlFault> XmlPiece::stray_character(std::string_view text) const {
    std::optional<XmlFault> fault;
    const auto check = [&](std::size_t start, char end) {
        const std::string_view value = text.substr(start, text.find(end, start) - start);
        const std::size_t at = std::min(value.find('<'), stray_ampersand(value));
        if (at != std::string_view::npos && !fault) {
            fault = {start + at, value[at] == '<'
                                     ? "an attribute's value holds a `<`"
                                     : "this `&` does not start a known entity or a valid character reference"};
        }
    };
    document_.find_node([&](pugi::xml_node node) {
        if (node.type() == pugi::node_pcdata) {
            check(offset_of(node), '<');
        } else if (node.type() == pugi::node_element && node != last_) {
            for (const pugi::xml_attribute attribute : node.attributes()) {
                const auto start = static_cast<std::size_t>(attribute.value() - text_start_);
                check(start, text[start - 1]);
            }
        }
        return fault.has_value();
    });
    return fault;
}

}  // namespace covscope::io
