#include "sources/partial_types.hpp"

#include <vector>

#include "base/lists.hpp"
#include "sources/declarations.hpp"
#include "sources/language.hpp"
#include "sources/scan.hpp"

namespace covscope::sources {

Strings excluded_partial_types(const std::string& path, std::string_view text) {
    constexpr std::string_view exclusion = "ExcludeFromCodeCoverage";
    Strings types;
    if (has_trait(path, Trait::has_partial_types) && contains(text, exclusion)) {
        for (const TypeOrMethod& type : declarations_in(TokenList(path, text))) {
            if (type.is_partial && has(type.attributes, exclusion, &Attribute::name)) {
                types.push_back(type.full_name);
            }
        }
    }
    return types;
}

bool has_code_only_in(const std::string& path, std::string_view text, const Strings& partial_types,
                      const Strings& frameworks) {
    if (partial_types.empty()) {
        return false;
    }
    const TokenList tokens(path, text);
    std::vector<std::string_view> parts;
    for (const TypeOrMethod& type : declarations_in(tokens)) {
        if (type.is_partial && has(partial_types, type.full_name)) {
            parts.emplace_back(tokens[type.begin].raw.begin(), tokens[type.end - 1].raw.end());
        }
    }
    return !parts.empty() && scan(path, text, parts, frameworks).excluded;
}

}  // namespace covscope::sources
