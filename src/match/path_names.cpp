#include "match/path_names.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "base/paths.hpp"

namespace covscope::match {
namespace {

using PathNames = std::vector<std::string*>;

PathNames normal_names(NameSets& sets) {
    PathNames names;
    for (NameSet& set : sets) {
        for (NameEntry& entry : set.entries) {
            entry.name = normal_path(entry.name);
            names.push_back(&entry.name);
        }
    }
    return names;
}

void strip_folder(const PathNames& names, const std::string& folder) {
    for (std::string* name : names) {
        *name = std::string(below(*name, folder));
    }
}

/// The path and each suffix that starts after a slash: `a/b/c` gives `a/b/c`, `b/c` and `c`.
std::vector<std::string_view> tails_of(std::string_view path) {
    std::vector<std::string_view> tails{path};
    for (std::size_t at = path.find('/'); at != std::string_view::npos; at = path.find('/', at + 1)) {
        tails.push_back(path.substr(at + 1));
    }
    return tails;
}

/// Guesses the root folder of the absolute paths in `names`. For each possible prefix, it counts the paths that appear
/// in `others` once that prefix is removed. The prefix with the highest count wins.
std::optional<std::string> agreeing_folder(const PathNames& names, const PathNames& others) {
    std::unordered_set<std::string_view> known;
    for (const std::string* other : others) {
        known.insert(*other);
    }
    std::map<std::string_view, std::size_t> votes;
    for (const std::string* name : names) {
        for (const std::string_view tail : tails_of(is_absolute(*name) ? std::string_view(*name) : "")) {
            if (tail.size() + 1 < name->size() && known.contains(tail)) {
                ++votes[std::string_view(*name).substr(0, name->size() - tail.size() - 1)];
            }
        }
    }
    const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    return best == votes.end() ? std::nullopt : std::optional(std::string(best->first));
}

/// The deepest folder that holds all the names, if all are absolute.
std::string shared_folder(const PathNames& names) {
    std::string_view folder = names.empty() ? "" : parent_of(*names.front());
    for (const std::string* name : names) {
        while (folder.size() > 1 && !is_under(*name, folder)) {
            folder = parent_of(folder);
        }
    }
    return folder.size() > 1 && is_absolute(folder) ? std::string(folder) : "";
}

}  // namespace

void align_paths(NameSets& expected, NameSets& actual, const std::string& root) {
    if (std::ranges::none_of(expected, &NameSet::holds_paths) && std::ranges::none_of(actual, &NameSet::holds_paths)) {
        return;
    }
    const PathNames wanted = normal_names(expected);
    const PathNames seen = normal_names(actual);
    // Strip the known `root` first, and guess a root only for the paths that are still absolute. Otherwise the guess
    // could be `ROOT/docs`, and `docs/a.py` would wrongly match `a.py`.
    strip_folder(wanted, root);
    strip_folder(seen, root);
    strip_folder(wanted, agreeing_folder(wanted, seen).value_or(shared_folder(wanted)));
    strip_folder(seen, agreeing_folder(seen, wanted).value_or(""));
}

}  // namespace covscope::match
