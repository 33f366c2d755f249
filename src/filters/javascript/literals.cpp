#include "filters/javascript/literals.hpp"

#include "sources/token_list.hpp"

namespace covscope::filters {
namespace {

using sources::TokenList;

constexpr int deepest_literal = 8;

std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        i += text[i] == '\\' && i + 1 < text.size() ? 1 : 0;
        plain += text[i];
    }
    return plain;
}

/// The comma or closing bracket after the value that starts here.
std::size_t end_of_value(const TokenList& tokens, std::size_t at) {
    while (at < tokens.size() && !tokens[at].is(",") && !tokens[at].is(";") && !tokens[at].closes()) {
        at = tokens.after(at);
    }
    return at;
}

Node literal_at(const TokenList& tokens, std::size_t at, int depth) {
    const sources::CodeToken& first = tokens[at];
    Node node{.value = {.where = {tokens.path(), first.line}}};
    const bool is_alone = tokens.after(at) == end_of_value(tokens, at) || tokens[tokens.after(at)].is("as");
    if (is_alone && first.is_literal() && !first.raw.starts_with('/') && !contains(first.raw, "${")) {
        node.value.text = unescaped(first.text);
    } else if (is_alone && (first.is("[") || first.is("{")) && depth < deepest_literal) {
        for (std::size_t item = at + 1; item < tokens.close_of(at); item = end_of_value(tokens, item) + 1) {
            const bool has_key = first.is("{") && tokens[item + 1].is(":");
            node.children.push_back(literal_at(tokens, item + (has_key ? 2 : 0), depth + 1));
            node.children.back().name = first.is("{") ? tokens[item].text : "";
        }
    } else {
        node.value = {std::string(first.raw) + std::string(first.is("...") ? tokens[at + 1].raw : ""), node.value.where,
                      true};
    }
    return node;
}

}  // namespace

std::vector<Node> values_in_program(const std::string& path, const std::string& text, std::string_view key) {
    const TokenList tokens(path, text);
    std::vector<Node> values;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const bool is_key = tokens[at].text == key && (tokens[at - 1].is("{") || tokens[at - 1].is(","));
        const bool is_assigned = tokens[at].is(key) && tokens[at - 1].is(".");
        if (is_key || is_assigned) {
            // A key with no value is JavaScript's shorthand for a variable of the same name.
            const bool has_value = tokens[at + 1].is(is_key ? ":" : "=");
            values.push_back(literal_at(tokens, has_value ? at + 2 : at, 0));
            values.back().name = key;
            at = has_value ? tokens.close_of(at + 2) : at;
        }
    }
    return values;
}

}  // namespace covscope::filters
