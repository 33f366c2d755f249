#include <algorithm>
#include <utility>

#include "base/paths.hpp"
#include "mapping/steps.hpp"

namespace covscope::mapping {
namespace {

/// Folders that a report's relative paths may start from.
using Homes = std::vector<std::string_view>;

bool is_open_and_relative(const ReportPath& path) {
    return !path.settled && path.spellings.size() == 1 && !is_absolute(path.spellings[0]);
}

/// Finds the package folders that fit the report's relative paths as well as the repository's root does. For example,
/// if only `src/a.ts` and `src/b.ts` exist at the root, a package folder must have both files too.
Homes rivals_of_the_root(const Placement& placement, const PathIndex& path_index) {
    const Tree& tree = path_index.target.tree;
    Homes rivals(path_index.package_folders.upper_bound(""), path_index.package_folders.end());
    bool fits_the_root = false;
    for (auto path = placement.paths.begin(); path != placement.paths.end() && !rivals.empty(); ++path) {
        if (is_open_and_relative(*path) && tree.has(path->spellings[0])) {
            fits_the_root = true;
            std::erase_if(rivals,
                          [&](std::string_view home) { return !tree.has(join_path(home, path->spellings[0])); });
        }
    }
    return fits_the_root ? rivals : Homes{};
}

Homes those_with_most_files(const Homes& homes, const Placement& placement, const Tree& tree) {
    Homes best;
    std::ptrdiff_t most = 0;
    for (const std::string_view home : homes) {
        const std::ptrdiff_t files = std::ranges::count_if(placement.paths, [&](const ReportPath& path) {
            return is_open_and_relative(path) && tree.has(join_path(home, path.spellings[0]));
        });
        if (files > most) {
            best.clear();
            most = files;
        }
        if (files == most) {
            best.push_back(home);
        }
    }
    return best;
}

std::string as_words(std::string_view text) {
    std::string words = "/" + lower(text) + "/";
    std::ranges::replace_if(
        words, [](char c) { return c == '-' || c == '_' || c == '.'; }, '/');
    return words;
}

/// Picks the folders in `homes` that the report's location mentions, by folder name or by package name. For example,
/// `artifacts/coverage-web` mentions `web`. If it mentions several names, the longest wins.
Homes those_named_by(const std::string& location, const Homes& homes, const Components& components) {
    const std::string words = as_words(location);
    std::set<std::string_view> named;
    std::size_t longest = 1;
    for (const Component& component : components) {
        const auto home = std::ranges::find(homes, parent_of(component.manifest));
        if (home == homes.end()) {
            continue;
        }
        for (const std::string_view name : {*home, file_name(*home), file_name(component.name)}) {
            if (name.size() >= longest && contains(words, as_words(name))) {
                if (std::exchange(longest, name.size()) < name.size()) {
                    named.clear();
                }
                named.insert(*home);
            }
        }
    }
    return {named.begin(), named.end()};
}

/// The package whose folder is a suffix of the report's folder. Nx, for example, writes the report of `libs/cart` to
/// `coverage/libs/cart`.
Homes mirrored_by(const Placement& placement, const PathIndex& path_index) {
    for (std::string_view rest = parent_of(placement.location); contains(rest, "/");) {
        rest.remove_prefix(rest.find('/') + 1);
        const auto has_file = [&](const ReportPath& path) {
            return is_open_and_relative(path) && path_index.target.tree.has(join_path(rest, path.spellings[0]));
        };
        if (!rest.empty() && path_index.package_folders.contains(rest) &&
            std::ranges::any_of(placement.paths, has_file)) {
            return {rest};
        }
    }
    return {};
}

Homes homes_of_moved_report(const Placement& placement, const PathIndex& path_index) {
    if (Homes mirrored = mirrored_by(placement, path_index); !mirrored.empty()) {
        return mirrored;
    }
    Homes homes = rivals_of_the_root(placement, path_index);
    if (homes.empty()) {
        return {};
    }
    homes.insert(homes.begin(), "");
    homes = those_with_most_files(homes, placement, path_index.target.tree);
    if (Homes named = those_named_by(placement.location, homes, path_index.target.components); !named.empty()) {
        return named;
    }
    // If the repository's root is among the best fits and the report is at most one folder deep, as
    // `coverage/lcov.info` is, assume that the coverage tool ran at the root.
    return homes.front().empty() && placement.anchors.size() <= 2 ? Homes{} : homes;
}

}  // namespace

void place_moved_report(Placement& placement, const PathIndex& path_index) {
    const Tree& tree = path_index.target.tree;
    const auto is_package = [&](const std::string& folder) { return path_index.package_folders.contains(folder); };
    if (placement.report->package_paths ||
        std::any_of(placement.anchors.begin() + 1, placement.anchors.end(), is_package)) {
        return;
    }
    const Homes homes = homes_of_moved_report(placement, path_index);
    for (ReportPath& path : placement.paths) {
        if (is_open_and_relative(path)) {
            for (const std::string_view home : homes) {
                path.add(tree.find(join_path(home, path.spellings[0])));
            }
            path.settled = !path.files.empty();
        }
    }
    for (const std::string_view home : homes) {
        placement.roots.insert({"", std::string(home)});
    }
}

}  // namespace covscope::mapping
