#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <pugixml.hpp>

namespace covscope::io {

/// Where a piece of XML stops being valid.
struct XmlFault {
    std::size_t offset = 0;
    /// Empty if the only problem is that the piece ends in the middle of a tag or comment. More text may then complete
    /// it.
    std::string message;
};

/// Parses a fragment from the middle of an XML document.
///
/// pugixml parses only whole documents, but keeps its partial tree when it meets an error. So the fragment gets a
/// prefix, the start tags of the elements that are already open, and a suffix, an empty marker element. If the marker
/// ends up as the tree's last node, the fragment is valid, and the marker's ancestors are the elements that remain
/// open.
class XmlPiece {
public:
    /// `open_tags` are the start tags of the elements open before `text`, such as `<coverage><packages>`. The nodes are
    /// valid until the next call.
    std::optional<XmlFault> parse(std::string_view open_tags, std::string_view text);

    pugi::xml_node first_node() const { return document_.first_child(); }
    /// The last node that the parser started. If the parse succeeded, that is the marker element.
    pugi::xml_node last_node() const { return last_; }
    /// Where the node's name or value starts, as an offset into the parsed text. Returns 0 for a node in the
    /// `open_tags` prefix.
    std::size_t offset_of(pugi::xml_node node) const;
    /// Whether the element started in an earlier piece. `name` must be pugixml's own pointer to the element's name. For
    /// such an element, it points into the `open_tags` prefix.
    bool is_reopened(const char* name) const { return name < text_start_; }
    /// Finds the first stray `<` or `&` in an attribute value or in plain text. XML forbids these, but pugixml accepts
    /// them. `text` must be the text last parsed, and that parse must have succeeded. This is about as slow as the
    /// parse.
    std::optional<XmlFault> stray_character(std::string_view text) const;

private:
    /// pugixml parses this buffer in place, and so modifies it.
    std::string buffer_;
    const char* text_start_ = nullptr;
    pugi::xml_document document_;
    pugi::xml_node last_;
};

}  // namespace covscope::io
