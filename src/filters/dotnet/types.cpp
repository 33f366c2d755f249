#include "filters/dotnet/types.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/paths.hpp"
#include "sources/lexer.hpp"

namespace covscope::filters::dotnet {
namespace {

/// Dotted names, and single marks.
std::vector<std::string_view> csharp_tokens(std::string_view code) {
    std::vector<std::string_view> tokens;
    for (std::size_t start = 0, end = 0; start < code.size(); start = end) {
        end = start + 1;
        while (is_word(code[start]) && end < code.size() && (is_word(code[end]) || code[end] == '.')) {
            ++end;
        }
        if (!is_space(code[start])) {
            tokens.push_back(code.substr(start, end - start));
        }
    }
    return tokens;
}

/// "`2" if the tokens from `at` are the parameters `<K, V>`.
std::string arity_suffix(const std::vector<std::string_view>& tokens, std::size_t at) {
    if (at >= tokens.size() || tokens[at] != "<") {
        return "";
    }
    int parameters = 1;
    while (++at < tokens.size() && (tokens[at] == "," || is_word(tokens[at][0]))) {
        parameters += tokens[at] == "," ? 1 : 0;
    }
    return "`" + std::to_string(parameters);
}

/// Whether the name at `at`, which lies directly in a type's body, declares a method.
bool declares_method(const std::vector<std::string_view>& tokens, std::size_t at) {
    const std::string_view result = tokens[at - 1];
    return tokens[at + 1] == "(" && is_word(tokens[at][0]) && result != "new" &&
           (is_word(result[0]) || (result == ">" && tokens[at - 2] != "="));
}

std::vector<DeclaredType> top_level_types(std::string_view code) {
    const auto tokens = csharp_tokens(code);
    std::vector<DeclaredType> types;
    Strings attributes;
    Strings namespaces;
    int body_depth = 0;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const std::string_view next = tokens[i + 1];
        if (tokens[i] == "{") {
            ++body_depth;
        } else if (tokens[i] == "}" && body_depth > 0) {
            --body_depth;
            attributes.clear();
        } else if (tokens[i] == "}" && !namespaces.empty()) {
            namespaces.pop_back();
        } else if (body_depth == 0 && tokens[i] == "namespace") {
            namespaces.emplace_back(next);
            i += 2;
        } else if (body_depth == 0 && one_of(tokens[i], {"class", "struct", "record", "interface"}) &&
                   is_word(next[0]) && !one_of(next, {"class", "struct", "where"})) {
            types.push_back({join(namespaces, ".") + (namespaces.empty() ? "" : ".") + std::string(next) +
                                 arity_suffix(tokens, i + 2),
                             std::exchange(attributes, {})});
        } else if (body_depth == 0 && one_of(tokens[i], {"[", ","}) && i + 2 < tokens.size() &&
                   one_of(tokens[i + 2], {"]", "(", ","})) {
            attributes.emplace_back(next);
        } else if (body_depth == 1 && !types.empty() && declares_method(tokens, i)) {
            types.back().methods.emplace_back(tokens[i]);
        }
    }
    return types;
}

}  // namespace

const std::vector<DeclaredType>& TypeIndex::types_in(const std::string& source) {
    const auto [place, is_new] = types_.try_emplace(source);
    if (is_new && extension_of(source) == ".cs") {
        place->second =
            top_level_types(sources::code_only(source, tree_.read(source).value_or(""), sources::Literals::blanked));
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
