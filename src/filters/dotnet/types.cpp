#include "filters/dotnet/types.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/declarations.hpp"
#include "sources/language.hpp"

namespace covscope::filters::dotnet {
namespace {

std::vector<DeclaredType> top_level_types(const sources::TokenList& tokens) {
    std::vector<DeclaredType> types;
    const std::vector<sources::TypeOrMethod> declarations = sources::declarations_in(tokens);
    for (const sources::TypeOrMethod& declared : declarations) {
        if (!declared.parent) {
            types.push_back({declared.full_name, mapped(declared.attributes, &sources::Attribute::name)});
        } else if (declared.kind == sources::TypeOrMethod::Kind::method && !declarations[*declared.parent].parent) {
            types.back().methods.emplace_back(tokens[declared.name].text);
        }
    }
    return types;
}

}  // namespace

const std::vector<DeclaredType>& TypeIndex::types_in(const std::string& source) {
    const auto [place, is_new] = types_.try_emplace(source);
    if (is_new && sources::has_trait(source, sources::Trait::compiles_to_assemblies) &&
        sources::has_trait(source, sources::Trait::declares_types_in_braces)) {
        const std::string text = tree_.read(source).value_or("");
        place->second = top_level_types({source, text});
        // A Program.cs that declares no type has top-level statements, which the compiler puts in a class named
        // `Program`.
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

Strings TypeIndex::type_names_of(const PatternSubject& subject) {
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

bool TypeIndex::any_may_match(const PatternSubject& subject, const NameTest& test) {
    const Strings names = type_names_of(subject);
    return sources::has_trait(subject.source, sources::Trait::declares_types_without_braces) ||
           (names.empty() && !subject.function.empty()) || std::ranges::any_of(names, test);
}

bool TypeIndex::all_match(const PatternSubject& subject, const NameTest& test) {
    const Strings names = type_names_of(subject);
    return !names.empty() && std::ranges::all_of(names, test);
}

}  // namespace covscope::filters::dotnet
