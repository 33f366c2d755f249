#include "filters/dotnet/types.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/token_list.hpp"

namespace covscope::filters::dotnet {
namespace {

using sources::TokenList;

/// "`2" if the tokens from `at` are the parameters `<K, V>`.
std::string arity_suffix(const TokenList& tokens, std::size_t at) {
    if (!tokens[at].is("<")) {
        return "";
    }
    int parameters = 1;
    while (tokens[++at].is(",") || tokens[at].is_word()) {
        parameters += tokens[at].is(",") ? 1 : 0;
    }
    return "`" + std::to_string(parameters);
}

Strings methods_in(const TokenList& tokens, std::size_t brace) {
    Strings methods;
    for (std::size_t at = brace + 1; at < tokens.close_of(brace); at = tokens.after(at)) {
        const sources::CodeToken& result = tokens[at - 1];
        if (tokens[at].is_word() && tokens[at + 1].is("(") && !result.is("new") &&
            (result.is_word() || result.is(">"))) {
            methods.emplace_back(tokens[at].text);
        }
    }
    return methods;
}

void add_attributes(const TokenList& tokens, std::size_t bracket, Strings& attributes) {
    for (std::size_t at = bracket; at < tokens.close_of(bracket); at = at == bracket ? at + 1 : tokens.after(at)) {
        if (std::size_t name = at + 1; at == bracket || tokens[at].is(",")) {
            const std::string attribute = join(tokens.dotted_name(name), ".");
            if (!tokens[name].is(":")) {
                attributes.push_back(attribute);
            }
        }
    }
}

std::vector<DeclaredType> top_level_types(const TokenList& tokens) {
    std::vector<DeclaredType> types;
    Strings attributes;
    Strings namespaces;
    for (std::size_t i = 0, after = 0; i < tokens.size(); i = after) {
        const sources::CodeToken& next = tokens[i + 1];
        after = tokens.after(i);
        if (tokens[i].is("namespace")) {
            namespaces.push_back(join(tokens.dotted_name(after), "."));
            // Into its block.
            ++after;
        } else if (tokens[i].is("}") && !namespaces.empty()) {
            namespaces.pop_back();
        } else if (tokens[i].is("[")) {
            add_attributes(tokens, i, attributes);
        } else if (tokens[i].is("{")) {
            attributes.clear();
            if (!types.empty()) {
                append(types.back().methods, methods_in(tokens, i));
            }
        } else if (tokens[i].is_word() && one_of(tokens[i].text, {"class", "struct", "record", "interface"}) &&
                   next.is_word() && !one_of(next.text, {"class", "struct", "where"})) {
            types.push_back({join(followed_by(namespaces, {std::string(next.text)}), ".") + arity_suffix(tokens, i + 2),
                             std::exchange(attributes, {})});
        }
    }
    return types;
}

}  // namespace

const std::vector<DeclaredType>& TypeIndex::types_in(const std::string& source) {
    const auto [place, is_new] = types_.try_emplace(source);
    if (is_new && extension_of(source) == ".cs") {
        const std::string text = tree_.read(source).value_or("");
        place->second = top_level_types({source, text});
        // The compiler puts top-level statements in a class of this name.
        if (place->second.empty() && file_name(source) == "Program.cs") {
            place->second = {{"Program"}};
        }
    }
    return place->second;
}

std::string TypeIndex::common_prefix(const Strings& sources) {
    std::optional<std::string> prefix;
    for (const std::string& source : sources) {
        for (const DeclaredType& type : types_in(source)) {
            const std::string so_far = prefix.value_or(type.name);
            prefix = std::string(so_far.begin(), std::ranges::mismatch(so_far, type.name).in1);
        }
    }
    return prefix.value_or("");
}

Strings TypeIndex::type_names_of(const Subject& subject) {
    const std::string_view owner = subject.function.substr(0, subject.function.find('.'));
    Strings names;
    for (const DeclaredType& type : types_in(subject.source)) {
        const std::string_view plain = std::string_view(type.name).substr(0, type.name.find('`'));
        if (owner.empty() || plain.substr(plain.rfind('.') + 1) == owner) {
            names.push_back(type.name);
        }
    }
    return names;
}

bool TypeIndex::any_may_match(const Subject& subject, const NameTest& test) {
    const Strings names = type_names_of(subject);
    return one_of(extension_of(subject.source), {".fs", ".vb"}) || (names.empty() && !subject.function.empty()) ||
           std::ranges::any_of(names, test);
}

bool TypeIndex::all_match(const Subject& subject, const NameTest& test) {
    const Strings names = type_names_of(subject);
    return !names.empty() && std::ranges::all_of(names, test);
}

}  // namespace covscope::filters::dotnet
