#include "scripts/node.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "io/documents.hpp"
#include "io/ini.hpp"
#include "io/json_input.hpp"
#include "io/toml.hpp"
#include "io/yaml.hpp"

namespace covscope::scripts {
namespace {

/// Limits are needed because YAML aliases can expand a small file into a huge or endless tree.
constexpr std::size_t most_yaml_nodes = 200'000;
constexpr int deepest_yaml = 100;

Node node_of_xml(const std::string& path, const io::XmlElement& element) {
    Node node{std::string(io::name_of(element)), {io::text_of(&element), {path, element.GetLineNum()}}};
    if (const auto* first = element.FirstChild(); first != nullptr && first->ToText() != nullptr) {
        node.value.where.line = first->GetLineNum();
    }
    for (const auto* attribute = element.FirstAttribute(); attribute != nullptr; attribute = attribute->Next()) {
        node.children.push_back({std::string("@") + attribute->Name(), {attribute->Value(), node.value.where}});
    }
    for (const io::XmlElement* child : io::children(element)) {
        node.children.push_back(node_of_xml(path, *child));
    }
    return node;
}

Node node_of_json(const io::JsonInput& input, const Json::Value& value) {
    Node node{.value = {io::scalar_text(value), {input.path(), input.line_of(value)}}};
    for (auto member = value.begin(); member != value.end(); ++member) {
        node.children.push_back(node_of_json(input, *member));
        node.children.back().name = value.isObject() ? member.name() : "";
    }
    return node;
}

Node node_of_toml(const std::string& path, const toml::node& value) {
    Node node{.value = {value.value_or(std::string()), {path, io::line_of(value)}}};
    if (const toml::table* table = value.as_table()) {
        for (const auto& [key, member] : *table) {
            node.children.push_back(node_of_toml(path, member));
            node.children.back().name = key.str();
        }
    } else if (const toml::array* array = value.as_array()) {
        for (const toml::node& item : *array) {
            node.children.push_back(node_of_toml(path, item));
        }
    }
    return node;
}

struct YamlWalk {
    const std::string& path;
    const std::string& text;
    std::size_t nodes = 0;

    Node node_of(const YAML::Node& value, int depth) {
        Node node{.value = {value.IsScalar() ? value.Scalar() : "", {path, std::max(io::line_of(value), 1)}}};
        if (++nodes > most_yaml_nodes || depth > deepest_yaml) {
            throw Error(node.value.where, fmt::format("the YAML passes the limit of {} values or {} levels",
                                                      most_yaml_nodes, deepest_yaml));
        }
        // The text of a block scalar starts on the line after its `|` or `>`.
        const auto start = static_cast<std::size_t>(value.Mark().pos);
        if (value.IsScalar() && start < text.size() && (text[start] == '|' || text[start] == '>')) {
            ++node.value.where.line;
        }
        for (const auto& member : value) {
            node.children.push_back(node_of(value.IsMap() ? member.second : YAML::Node(member), depth + 1));
            node.children.back().name = value.IsMap() ? member.first.Scalar() : "";
        }
        return node;
    }
};

}  // namespace

const Node& Node::at(std::string_view path) const {
    static const Node blank;
    const std::size_t slash = path.find('/');
    for (const Node& child : children) {
        if (iequals(child.name, path.substr(0, slash))) {
            return slash == std::string_view::npos ? child : child.at(path.substr(slash + 1));
        }
    }
    return blank;
}

Entries Node::entries() const {
    if (!value.text.empty()) {
        return {value};
    }
    Entries found;
    for (const Node& child : children) {
        if (!child.name.starts_with('@') && !child.value.text.empty()) {
            found.push_back(child.value);
        }
    }
    return found;
}

Entries Node::list() const {
    if (!children.empty() && !children.front().name.empty()) {
        throw Error(value.where, name + " must be a list, but has the key " + excerpt(children.front().name));
    }
    return entries();
}

Node xml_nodes(const std::string& path, const std::string& text) {
    return {.children = {node_of_xml(path, *io::parse_xml(path, text)->RootElement())}};
}

Node json_nodes(const std::string& path, const std::string& text) {
    const io::JsonInput input(path, text);
    return node_of_json(input, input.root());
}

Node yaml_nodes(const std::string& path, const std::string& text) {
    return YamlWalk{path, text}.node_of(io::parse_yaml(path, text), 0);
}

std::vector<Node> yaml_documents(const std::string& path, const std::string& text) {
    YamlWalk walk{path, text};
    std::vector<Node> documents;
    for (const YAML::Node& document : io::parse_yaml_documents(path, text)) {
        documents.push_back(walk.node_of(document, 0));
    }
    return documents;
}

Node toml_nodes(const std::string& path, const std::string& text) {
    return node_of_toml(path, io::parse_toml(path, text));
}

Node ini_nodes(const std::string& path, const std::string& text) {
    Node root;
    for (const io::IniSection& section : io::parse_ini(path, text)) {
        Node& node = root.children.emplace_back(Node{section.name, {"", {path, section.line}}});
        for (const io::IniKey& key : section.keys) {
            node.children.push_back({key.name, {key.value, {path, key.line}}});
        }
    }
    return root;
}

Node xml_or_json_nodes(const std::string& path, const std::string& text) {
    return trim(text).starts_with('{') || path.ends_with(".json") ? json_nodes(path, text) : xml_nodes(path, text);
}

}  // namespace covscope::scripts
