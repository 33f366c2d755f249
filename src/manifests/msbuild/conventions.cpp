#include "manifests/msbuild/conventions.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "covscope/base/paths.hpp"
#include "covscope/sources/places.hpp"

namespace covscope::manifests {
namespace {

/// `Shop.APITests2` is Shop, API and Tests.
Strings words_in_name(std::string_view name) {
    Strings words;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (!is_letter(name[i])) {
            continue;
        }
        const bool lower_follows = i + 1 < name.size() && is_letter(name[i + 1]) && !is_upper(name[i + 1]);
        if (i == 0 || !is_letter(name[i - 1]) || (is_upper(name[i]) && (!is_upper(name[i - 1]) || lower_follows))) {
            words.emplace_back();
        }
        words.back() += name[i];
    }
    return words;
}

std::optional<Role> role_of_word(const std::string& word) {
    if (one_of(word, {"test", "tests", "unittest", "unittests", "specs", "fuzz", "fuzzer", "fuzzing"})) {
        return Role::test;
    }
    if (one_of(word, {"bench", "benchmark", "benchmarks", "perftest", "perftests"})) {
        return Role::benchmark;
    }
    return one_of(word, {"sample", "samples", "example", "examples", "demo", "demos"}) ? std::optional(Role::sample)
                                                                                       : std::nullopt;
}

/// `src/Templates` or `src/Docs` may well be a part of the product, unlike `templates` or `src/tests`.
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

NameWords::NameWords(const Strings& all_names) {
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

std::optional<Exemption> NameWords::exemption_for(std::string_view name) const {
    const Strings words = words_in_name(name);
    const auto own = std::mismatch(words.begin(), words.end(), stem_.begin(), stem_.end());
    for (auto word = own.second == stem_.end() ? own.first : words.begin(); word != words.end(); ++word) {
        if (const auto role = role_of_word(lower(*word))) {
            return Exemption{*role, fmt::format("has the word '{}' in its name", *word), true};
        }
    }
    return std::nullopt;
}

}  // namespace covscope::manifests
