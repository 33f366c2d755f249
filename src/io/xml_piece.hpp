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
    /// Empty if the piece only ends inside a tag or comment, which more text may complete.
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
    /// The marker, or after a fault the last node that was begun.
    pugi::xml_node last_node() const { return last_; }
    /// The offset in the text of a node's name or value, and 0 for what lies before the text.
    std::size_t offset_of(pugi::xml_node node) const;
    /// Whether the element started in an earlier piece. `name` is the pointer that pugixml gives for its name, which
    /// then points into the `open_tags` prefix.
    bool is_reopened(const char* name) const { return name < text_start_; }
    /// Finds the first `<` or `&` in an attribute value or plain text that XML forbids but pugixml accepts. `text` must
    /// be the text last parsed, and that parse must have succeeded. This is about as slow as the parse.
    std::optional<XmlFault> stray_character(std::string_view text) const;

private:
    /// pugixml parses this buffer in place, and so modifies it.
    std::string buffer_;
    const char* text_start_ = nullptr;
    pugi::xml_document document_;
    pugi::xml_node last_;
};

}  // namespace covscope::io
