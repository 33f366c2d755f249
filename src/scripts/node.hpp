#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scripts/entry.hpp"

namespace covscope::scripts {

/// A value in a configuration file. Most tools accept several formats for the same settings, so all read into this.
struct Node {
    /// Its key or element name. The items of a list have none.
    std::string name;
    /// Its text, which is empty for a table or list, and where it starts.
    Entry value;
    /// Members, items or child elements. An XML attribute is a child whose name starts with `@`.
    std::vector<Node> children;

    /// The first node along a path of names such as `tool/gcovr`, in any letter case, else a blank one.
    const Node& at(std::string_view path) const;
    bool exists() const { return !value.where.path.empty(); }
    /// Its own text, or else that of its children, less attributes and blanks.
    Entries entries() const;
    /// Likewise, but it throws Error for a table.
    Entries list() const;
};

// Each throws Error for a damaged file.
/// The root element is the only child of the result.
Node xml_nodes(const std::string& path, const std::string& text);
Node json_nodes(const std::string& path, const std::string& text);
Node yaml_nodes(const std::string& path, const std::string& text);
std::vector<Node> yaml_documents(const std::string& path, const std::string& text);
Node toml_nodes(const std::string& path, const std::string& text);
/// Sections and their keys.
Node ini_nodes(const std::string& path, const std::string& text);
/// XML or JSON, by its first character.
Node xml_or_json_nodes(const std::string& path, const std::string& text);

}  // namespace covscope::scripts
