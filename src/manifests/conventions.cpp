#include "manifests/conventions.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "sources/places.hpp"

namespace covscope::manifests {
namespace {

/// `Shop.APITests2` is Shop, API and Tests, and `shop-e2e` is shop and e2e.
Strings words_in_name(std::string_view name) {
    Strings words;
    bool in_word = false;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool lower_follows = i + 1 < name.size() && is_letter(name[i + 1]) && !is_upper(name[i + 1]);
        const bool continues = in_word && (!is_upper(name[i]) || (is_upper(name[i - 1]) && !lower_follows));
        in_word = is_letter(name[i]) || (in_word && is_digit(name[i]) && lower_follows);
        if (in_word) {
            (continues ? words.back() : words.emplace_back()) += name[i];
        }
    }
    return words;
}

std::optional<Role> role_of_word(const std::string& word) {
    if (one_of(word, {"test", "tests", "unittest", "unittests", "testsuite", "testutil", "testutils", "itest", "itests",
                      "e2e", "specs", "fuzz", "fuzzer", "fuzzing"})) {
        return Role::test;
    }
    if (one_of(word, {"bench", "benches", "benchmark", "benchmarks", "perftest", "perftests", "jmh"})) {
        return Role::benchmark;
    }
    if (one_of(word, {"sample", "samples", "example", "examples", "demo", "demos", "playground", "playgrounds",
                      "tutorial", "tutorials"})) {
        return Role::sample;
    }
    return word == "xtask" ? std::optional(Role::tool) : std::nullopt;
}

/// `mail/templates` or `apps/docs` may well be a part of the product, unlike `templates` or `src/tests`.
bool is_usual_place(std::string_view folder) {
    const auto segments = segments_of(folder);
    return sources::place_of_folder(segments.front()) || std::ranges::any_of(segments, [](std::string_view segment) {
               return role_of_word(lower(segment)).has_value();
           });
}

}  // namespace

void exempt(Component& component, Exemption exemption) {
    component.role = exemption.role;
    component.reason = std::move(exemption.reason);
    component.weakly_exempt = exemption.weak;
}

void make_shipped(Component& component, std::string reason) {
    component.role = Role::shipped;
    component.reason = std::move(reason);
    component.weakly_exempt = false;
}

std::optional<Exemption> exemption_by_folder(std::string_view folder) {
    using enum sources::Place::Kind;
    const auto place = sources::place_of_folder(folder);
    if (!place) {
        return std::nullopt;
    }
    switch (place->kind) {
        case fixture:
            return Exemption{Role::test, place->reason};
        case test:
            return Exemption{Role::test, place->reason, !is_usual_place(folder)};
        case benchmark:
            return Exemption{Role::benchmark, place->reason, !is_usual_place(folder)};
        case sample:
        case docs:
            return Exemption{Role::sample, place->reason, !is_usual_place(folder)};
        case script:
            return Exemption{Role::tool, place->reason, true};
        case vendored:
            return Exemption{Role::none, place->reason};
        case generated:
            break;
    }
    return std::nullopt;
}

bool is_beside_product(std::string_view folder) {
    const auto exemption = exemption_by_folder(folder);
    return exemption && exemption->role != Role::tool && exemption->role != Role::none;
}

bool is_vendored_package(std::string_view folder) {
    const auto place = sources::place_of_folder(parent_of(folder).empty() ? folder : parent_of(folder));
    return place && place->kind == sources::Place::Kind::vendored;
}

bool is_template_folder(std::string_view folder) {
    return std::ranges::any_of(segments_of(folder), [](std::string_view name) {
        return one_of(name, {"template", "templates", "blueprints", "skeleton"}) || name.starts_with("template-");
    });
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
    if (const auto rest = std::mismatch(words.begin(), words.end(), stem_.begin(), stem_.end(), iequals);
        rest.second == stem_.end()) {
        words.erase(words.begin(), rest.first);
    }
    for (const std::string& product_word : product_words_) {
        std::erase_if(words, [&](const std::string& word) { return iequals(word, product_word); });
    }
    return words;
}

std::optional<Exemption> NameWords::exemption_for(std::string_view name, std::string_view what) const {
    for (const std::string& word : own_words(name)) {
        if (const auto role = role_of_word(lower(word))) {
            return Exemption{*role, fmt::format("has the word '{}' in its {}", word, what), true};
        }
    }
    return std::nullopt;
}

}  // namespace covscope::manifests
