#include <cstddef>
#include <utility>

#include "definitions/languages/indented.hpp"
#include "definitions/languages/languages.hpp"

namespace covscope::definitions {
namespace {

Definition python_class(const TokenList& tokens, std::size_t name, Strings scopes) {
    Definition holder = definition_at(tokens, name, Naming::python);
    holder.scopes = std::move(scopes);
    holder.scopes.push_back(std::exchange(holder.name, {}));
    for (std::size_t i = name + 2; i < tokens.close_of(name + 1); i = tokens.after(i)) {
        if (tokens[i].is_word() && !tokens[i + 1].is(".")) {
            holder.bases.emplace_back(tokens[i].text);
        }
    }
    return holder;
}

/// parameterized, ddt and absl give each row a name of its own: `test_add_0_small`.
bool names_its_rows(const TokenList& tokens, std::size_t decorator) {
    const Strings words = tokens.dotted_name(decorator);
    return !words.empty() &&
           one_of(words.back(), {"expand", "data", "idata", "file_data", "parameters", "named_parameters"});
}

}  // namespace

void outline_python(const TokenList& tokens, Outline& outline) {
    OpenBlocks blocks;
    bool expanded = false;
    for (std::size_t i = 0; i < tokens.size(); i = tokens.after(i)) {
        const int indent = tokens[i].indent;
        if (indent < 0) {
            continue;
        }
        blocks.start_line(indent);
        const std::size_t keyword = tokens[i].is("async") ? i + 1 : i;
        if (blocks.in_function()) {
            continue;
        }
        if (tokens[i].is("@")) {
            expanded |= names_its_rows(tokens, i + 1);
        } else if (tokens[i].is("class")) {
            outline.push_back(python_class(tokens, i + 1, blocks.scopes(outline)));
            blocks.open(indent, outline.size() - 1);
            expanded = false;
        } else if (tokens[keyword].is("def")) {
            Definition function = definition_at(tokens, keyword + 1, Naming::python);
            function.scopes = blocks.scopes(outline);
            function.marked = function.name.starts_with("test");
            if (std::exchange(expanded, false)) {
                function.titles = {function.name + "*"};
            }
            outline.push_back(std::move(function));
            blocks.open(indent, std::nullopt);
        }
    }
}

}  // namespace covscope::definitions
