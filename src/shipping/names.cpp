#include "shipping/names.hpp"

#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::shipping {

Strings words_in_name(std::string_view name) {
    Strings words;
    bool in_word = false;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool lower_follows = i + 1 < name.size() && is_letter(name[i + 1]) && !is_upper(name[i + 1]);
        const bool continues = in_word && (!is_upper(name[i]) || (is_upper(name[i - 1]) && !lower_follows));
        in_word = is_letter(name[i]) || (in_word && is_digit(name[i]) && lower_follows);
        if (in_word) {
            (continues ? words.back() : words.emplace_back()) += lower(name[i]);
        }
    }
    return words;
}

std::string_view short_name(const Component& component) {
    return component.system == BuildSystem::msbuild ? stem_of(component.manifest) : file_name(component.name);
}

Strings common_stem(const std::vector<const Component*>& components) {
    Strings stem;
    std::vector<Strings> names = mapped(components, [](const auto* one) { return words_in_name(short_name(*one)); });
    // Extend the shared prefix one word at a time, and stop once it is some component's whole name. For example, if a
    // component is called `Shop`, the prefix stays `shop`, however many components are called `Shop.Tests.*`.
    for (std::erase(names, stem); !names.empty() && !has(names, stem);) {
        std::map<std::string, std::size_t> counts;
        for (const Strings& words : names) {
            ++counts[words[stem.size()]];
        }
        const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        if (commonest->second * 2 <= components.size()) {
            break;
        }
        std::erase_if(names, [&](const Strings& words) { return words[stem.size()] != commonest->first; });
        stem.push_back(commonest->first);
    }
    return stem;
}

Strings words_after(const Strings& stem, std::string_view name) {
    const Strings words = words_in_name(name);
    const auto [rest, rest_of_stem] = std::ranges::mismatch(words, stem);
    return rest_of_stem == stem.end() ? Strings(rest, words.end()) : words;
}

}  // namespace covscope::shipping
