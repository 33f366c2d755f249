#include "match/renames.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/paths.hpp"

namespace covscope::match {
namespace {

/// Limits the search for likely renames. A missing name is compared only with its neighbours in the sorted list of
/// added names: this many before it, and this many after it. The search works on "families", which are names without
/// their parameters.
constexpr std::ptrdiff_t rename_window = 8;

/// Maps a name without parameters (a "family"), such as `Sort`, to its parameter suffixes, such as `/8` and `/64`.
using Families = std::map<std::string_view, std::set<std::string_view>>;

struct SharedEnds {
    std::size_t start = 0;
    std::size_t end = 0;
};

SharedEnds shared_ends(std::string_view a, std::string_view b) {
    const auto start =
        static_cast<std::size_t>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
    a.remove_prefix(start);
    b.remove_prefix(start);
    return {start,
            static_cast<std::size_t>(std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin())};
}

bool looks_like_a_file(std::string_view name) {
    const std::string extension = extension_of(name);
    return extension.size() > 1 && extension.size() < 8 && contains(name, "/") &&
           std::all_of(extension.begin() + 1, extension.end(), is_letter);
}

/// The function's or file's own name, without its class or folder and without a standard prefix such as `BM_`.
std::string_view own_name(std::string_view family) {
    std::string_view own = looks_like_a_file(family) ? stem_of(family) : family.substr(family.find_last_of(".:/") + 1);
    for (const std::string_view prefix : {"Benchmark", "BM_", "test_", "bench_"}) {
        own.remove_prefix(own.size() > prefix.size() && own.starts_with(prefix) ? prefix.size() : 0);
    }
    return own;
}

/// How likely it is that `to` is `from` renamed. 0 means unrelated, and higher is likelier.
double likeness(const Families::value_type& from, const Families::value_type& to) {
    const std::string own_from = lower(own_name(from.first));
    const std::string own_to = lower(own_name(to.first));
    const SharedEnds own = shared_ends(own_from, own_to);
    const std::size_t kept = own.start + own.end;
    const bool alike = 2 * kept > std::max(own_from.size(), own_to.size()) ||
                       (kept >= 3 && kept == std::min(own_from.size(), own_to.size()));
    const bool same_parameters = from.second.size() > 1 && from.second == to.second;
    if (!alike && !same_parameters) {
        return 0;
    }
    const SharedEnds whole = shared_ends(from.first, to.first);
    return (own_from == own_to ? 2 : 1) + static_cast<double>(whole.start + whole.end) /
                                              static_cast<double>(std::max(from.first.size(), to.first.size()) + 1);
}

struct FamilyPair {
    double likeness;
    std::string_view from;
    std::string_view to;
};

/// Adds candidate renames to `pairs`. Each missing name is scored against the added names that sort next to it. Sorting
/// normally finds the renames that keep the start of a name. With `backwards`, names are sorted from their last
/// character, which finds the renames that keep the end.
void add_neighbours(const Families& missing, const Families& added, bool backwards, std::vector<FamilyPair>& pairs) {
    const auto before = [backwards](std::string_view a, std::string_view b) {
        return backwards ? std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend()) : a < b;
    };
    std::vector<std::string_view> sorted;
    for (const auto& family : added) {
        sorted.push_back(family.first);
    }
    std::ranges::sort(sorted, before);
    for (const auto& from : missing) {
        const std::ptrdiff_t at = std::lower_bound(sorted.begin(), sorted.end(), from.first, before) - sorted.begin();
        const std::ptrdiff_t last = std::min(at + rename_window, std::ssize(sorted));
        for (std::ptrdiff_t i = std::max<std::ptrdiff_t>(at - rename_window, 0); i < last; ++i) {
            const auto& to = *added.find(sorted[static_cast<std::size_t>(i)]);
            if (const double score = likeness(from, to); score > 0) {
                pairs.push_back({score, from.first, to.first});
            }
        }
    }
}

Families families_of(const Strings& names) {
    Families families;
    for (const std::string_view name : names) {
        const std::string_view family = family_of(name);
        families[family].insert(name.substr(family.size()));
    }
    return families;
}

/// Records a rename for each parameter set of a renamed function, such as `Sort/8` to `Order/8`. Names with equal
/// parameters are paired first, and then the rest in sorted order.
void pair_rows(const Families::value_type& from, Families::value_type& to,
               std::map<std::string, std::string>& renames) {
    const auto pair = [&](std::string_view old_row, std::string_view new_row) {
        renames.emplace(std::string(from.first).append(old_row), std::string(to.first).append(new_row));
        to.second.erase(new_row);
    };
    std::vector<std::string_view> left;
    for (const std::string_view row : from.second) {
        if (to.second.contains(row)) {
            pair(row, row);
        } else {
            left.push_back(row);
        }
    }
    for (std::size_t i = 0; i < left.size() && !to.second.empty(); ++i) {
        pair(left[i], *to.second.begin());
    }
}

}  // namespace

std::string_view family_of(std::string_view name) {
    if (looks_like_a_file(name) && !contains(name, "::")) {
        return name;
    }
    // A slash starts the parameters, as in `Sort/8`. Skip any leading pytest file or Go package first, since those
    // contain slashes too.
    const std::size_t owner = std::min(name.find("::"), name.find(".Benchmark"));
    const std::size_t bracket = name.find_first_of("([<");
    return name.substr(0, std::min(bracket, name.find('/', owner < bracket ? owner : 0)));
}

std::map<std::string, std::string> likely_renames(const Strings& missing, const Strings& added) {
    Families from = families_of(missing);
    Families to = families_of(added);
    std::vector<FamilyPair> pairs;
    add_neighbours(from, to, false, pairs);
    add_neighbours(from, to, true, pairs);
    std::ranges::stable_sort(pairs, std::greater(), &FamilyPair::likeness);
    std::map<std::string, std::string> renames;
    for (const FamilyPair& pair : pairs) {
        if (from.contains(pair.from) && to.contains(pair.to)) {
            pair_rows(*from.find(pair.from), *to.find(pair.to), renames);
            from.erase(pair.from);
            to.erase(pair.to);
        }
    }
    return renames;
}

std::string difference(std::string_view from, std::string_view to) {
    SharedEnds shared = shared_ends(from, to);
    // Widen a difference inside a word to the whole word.
    const auto splits_word = [](std::string_view name, std::size_t at) {
        return at > 0 && at < name.size() && is_word(name[at - 1]) && is_word(name[at]);
    };
    while (splits_word(from, shared.start) || splits_word(to, shared.start)) {
        --shared.start;
    }
    while (splits_word(from, from.size() - shared.end) || splits_word(to, to.size() - shared.end)) {
        --shared.end;
    }
    const std::string_view dropped = from.substr(shared.start, from.size() - shared.start - shared.end);
    const std::string_view gained = to.substr(shared.start, to.size() - shared.start - shared.end);
    if (dropped.empty() || gained.empty()) {
        return dropped.empty() ? "adds " + excerpt(gained) : "drops " + excerpt(dropped);
    }
    return fmt::format("has {} instead of {}", excerpt(gained), excerpt(dropped));
}

}  // namespace covscope::match
