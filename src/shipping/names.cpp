#include "shipping/names.hpp"

#include <algorithm>
#include <map>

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

NameWords::NameWords(const Strings& all_names, std::string_view product_name)
    : product_words_(words_in_name(product_name)) {
    std::vector<Strings> names;
    std::ranges::transform(all_names, std::back_inserter(names), words_in_name);
    // The stem ends at the first whole name: beside Shop, no number of Shop.Tests.* makes Tests a part of it.
    const auto is_the_stem = [&](const Strings& words) { return words.size() == stem_.size(); };
    std::erase_if(names, is_the_stem);
    while (!names.empty() && std::ranges::none_of(names, is_the_stem)) {
        std::map<std::string, std::size_t> counts;
        for (const Strings& words : names) {
            ++counts[words[stem_.size()]];
        }
        const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        if (commonest->second * 2 <= all_names.size()) {
            break;
        }
        std::erase_if(names, [&](const Strings& words) { return words[stem_.size()] != commonest->first; });
        stem_.push_back(commonest->first);
    }
}

Strings NameWords::own_words(std::string_view name) const {
    Strings words = words_in_name(name);
    if (const auto rest = std::mismatch(words.begin(), words.end(), stem_.begin(), stem_.end());
        rest.second == stem_.end()) {
        words.erase(words.begin(), rest.first);
    }
    for (const std::string& product_word : product_words_) {
        std::erase(words, product_word);
    }
    return words;
}

}  // namespace covscope::shipping
