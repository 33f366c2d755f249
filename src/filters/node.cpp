#include "filters/node.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "covscope/base/text.hpp"
#include "io/documents.hpp"
#include "io/toml.hpp"
#include "io/yaml.hpp"

namespace covscope::filters {
namespace {

/// YAML aliases can make a small file stand for a huge or endless tree.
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

/// `breaks` holds the offset of each line break, so that no value needs a pass over the text.
Node node_of_json(const std::string& path, const Json::Value& value, const std::vector<std::ptrdiff_t>& breaks) {
    const auto line = std::ranges::lower_bound(breaks, value.getOffsetStart()) - breaks.begin() + 1;
    const bool is_scalar = !value.isObject() && !value.isArray();
    Node node{.value = {is_scalar ? value.asString() : "", {path, static_cast<int>(line)}}};
    for (auto member = value.begin(); member != value.end(); ++member) {
        node.children.push_back(node_of_json(path, *member, breaks));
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
    std::vector<std::ptrdiff_t> breaks;
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
        breaks.push_back(static_cast<std::ptrdiff_t>(at));
    }
    return node_of_json(path, io::parse_json(path, text), breaks);
}

Node yaml_nodes(const std::string& path, const std::string& text) {
    return YamlWalk{path, text}.node_of(io::parse_yaml(path, text), 0);
}

Node toml_nodes(const std::string& path, const std::string& text) {
    return node_of_toml(path, io::parse_toml(path, text));
}

Node ini_nodes(const std::string& path, const std::string& text) {
    Node root;
    Node* key = nullptr;
    std::size_t key_indent = 0;
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        const Location where{path, ++number};
        const std::string_view content = trim(line);
        const std::size_t indent = line.find_first_not_of(" \t");
        const std::size_t equals = content.find_first_of("=:");
        const bool is_blank = content.empty() || content[0] == '#' || content[0] == ';';
        if (key != nullptr && (is_blank || indent > key_indent)) {
            key->value.text.append("\n").append(is_blank ? "" : content);
        } else if (is_blank) {
            continue;
        } else if (content[0] == '[' && contains(content, "]")) {
            root.children.push_back({std::string(content.substr(1, content.rfind(']') - 1)), {"", where}});
            key = nullptr;
        } else if (equals != std::string_view::npos && !root.children.empty()) {
            key = &root.children.back().children.emplace_back();
            *key = {std::string(trim(content.substr(0, equals))),
                    {std::string(trim(content.substr(equals + 1))), where}};
            key_indent = indent;
        } else {
            throw Error(where,
                        "not valid INI: expected [section], or key = value below one, but found " + excerpt(content));
        }
    }
    return root;
}

Node xml_or_json_nodes(const std::string& path, const std::string& text) {
    return trim(text).starts_with('{') || path.ends_with(".json") ? json_nodes(path, text) : xml_nodes(path, text);
}

}  // namespace covscope::filters
