#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scripts/entry.hpp"

namespace covscope::scripts {

/// A value in a configuration file of any format. Most tools accept the same settings in several formats, so every
/// format is read into this one tree.
struct Node {
    /// The node's key or element name. The items of a list have none.
    std::string name;
    /// The node's text and location. The text is empty for a table or list.
    Entry value;
    /// Members, items or child elements. An XML attribute is a child whose name starts with `@`.
    std::vector<Node> children;

    /// The first node along a path of names such as `tool/gcovr`, ignoring letter case. An empty node if there is none.
    const Node& at(std::string_view path) const;
    bool exists() const { return !value.where.path.empty(); }
    /// The node's own text, or else its children's texts, without attributes and empty values.
    Entries entries() const;
    /// As `entries`, but throws Error if the node is a table.
    Entries list() const;
};

// Each of these parsers throws Error for a malformed file.
/// The root element is the only child of the result.
Node xml_nodes(const std::string& path, const std::string& text);
Node json_nodes(const std::string& path, const std::string& text);
Node yaml_nodes(const std::string& path, const std::string& text);
std::vector<Node> yaml_documents(const std::string& path, const std::string& text);
Node toml_nodes(const std::string& path, const std::string& text);
/// The result's children are the sections, and their children are the keys.
Node ini_nodes(const std::string& path, const std::string& text);
/// Parses the text as JSON if it starts with `{` or the path ends in `.json`, and otherwise as XML.
Node xml_or_json_nodes(const std::string& path, const std::string& text);

}  // namespace covscope::scripts
