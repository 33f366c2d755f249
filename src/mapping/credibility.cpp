#include <algorithm>
#include <map>

#include "base/paths.hpp"
#include "mapping/steps.hpp"
#include "shipping/folders.hpp"

namespace covscope::mapping {
namespace {

/// Whether the folder's name suggests built or vendored copies of sources: `build/lib`, `third_party/shop`.
bool holds_copies(std::string_view folder) {
    return shipping::passes_build_folder(folder) || shipping::is_vendored_folder(folder);
}

/// Whether `inner` maps a mere copy of the sources, while `outer` maps the real checkout around that copy. For example,
/// `inner` may strip `/ci/shop/build/lib` and `outer` may strip `/ci/shop`. To count as the checkout, `outer` must
/// match at least one report path outside `inner`.
bool is_copy_within(const RootCandidate& inner, const RootCandidate& outer, const Placement& placement,
                    const MappingTarget& target) {
    const auto lies_elsewhere = [&](const RootCandidate::Match& match) {
        return std::ranges::none_of(placement.paths[match.path].spellings, [&](const std::string& spelling) {
            return rest_below(spelling, inner.root.from).has_value();
        });
    };
    const bool outweighed = outer.matches.size() >= inner.matches.size() && checkout_likeness(inner.root, target) == 0;
    return (outweighed || holds_copies(rest_below(inner.root.from, outer.root.from).value_or(""))) &&
           std::ranges::any_of(outer.matches, lies_elsewhere);
}

/// Whether the candidate's `from` prefix is a build or vendor folder. False if the prefix is an absolute path outside
/// this checkout.
bool starts_in_copy_folder(const RootCandidate& candidate, const MappingTarget& target) {
    const auto inside = rest_below(below(candidate.root.from, target.root), "");
    return inside && candidate.anchor == 0 && checkout_likeness(candidate.root, target) == 0 && holds_copies(*inside);
}

bool is_source_root(const std::string& from, const Report& report) {
    return std::ranges::any_of(report.source_roots,
                               [&](const std::string& source) { return plain_path(source) == from; });
}

/// Whether the prefix that the root would strip (`from`) starts with one of the repository's top folders. The report's
/// paths are then already repository paths, and must not be remapped. For example, a missing
/// `packages/old/src/index.ts` is a deleted file, not another package's `src/index.ts`.
bool is_folder_of_the_repository(const Root& root, const MappingTarget& target) {
    return !root.from.empty() && !is_absolute(root.from) && checkout_likeness(root, target) == 0 &&
           !target.tree.under(segments_of(root.from)[0]).empty();
}

/// Whether the report file lies inside a package, but this prefix mapping would send its relative paths to a folder
/// outside that package.
bool leaves_the_reports_package(const Root& root, const Placement& placement, const PathIndex& path_index) {
    const auto package =
        std::find_if(placement.anchors.begin() + 1, placement.anchors.end(),
                     [&](const std::string& anchor) { return path_index.package_folders.contains(anchor); });
    return root.from.empty() && package != placement.anchors.end() && !is_under(root.to, *package);
}

}  // namespace

int checkout_likeness(const Root& root, const MappingTarget& target) {
    const std::string_view name = file_name(root.from);
    if (!root.to.empty() || (root.from != "/_" && !iequals(name, file_name(target.root)))) {
        return 0;
    }
    return name == file_name(parent_of(root.from)) ? 2 : 1;
}

void drop_copies(std::vector<RootCandidate>& candidates, const Placement& placement, const MappingTarget& target) {
    std::map<std::string, RootCandidate, std::less<>> checkouts;
    for (const RootCandidate& candidate : candidates) {
        if (candidate.root.to.empty() && candidate.longest > 1) {
            checkouts.emplace(lower(candidate.root.from), candidate);
        }
    }
    std::erase_if(candidates, [&](const RootCandidate& candidate) {
        const auto encloses = [&](std::string_view folder) {
            const auto outer = checkouts.find(folder);
            return outer != checkouts.end() && is_copy_within(candidate, outer->second, placement, target);
        };
        return starts_in_copy_folder(candidate, target) || any_folder_above(candidate.root.from, encloses);
    });
}

bool is_credible(const RootCandidate& candidate, const Placement& placement, const PathIndex& path_index) {
    const Root& root = candidate.root;
    const bool several = candidate.explained >= 2;
    const bool most = candidate.explained > candidate.unexplained;
    const bool more_than_chance = candidate.explained >= 5 || candidate.explained * 3 >= candidate.unexplained;
    if (placement.report->package_paths && root.from.empty()) {
        return true;
    }
    if (candidate.anchor > 0) {
        return is_absolute(root.from) ? most : more_than_chance;
    }
    if (leaves_the_reports_package(root, placement, path_index)) {
        return false;
    }
    // Only base names match, with no folder in common, so the matches may be chance. Require that most paths match, and
    // that at least one of these is true:
    // - the stripped prefix looks like the checkout, or is a source root of the report;
    // - several paths match, and they map to the repository's root;
    // - several paths match, and the report's assembly name confirms a match.
    if (candidate.longest == 1) {
        const bool named_root = checkout_likeness(root, path_index.target) > 0 ||
                                (root.to.empty() && is_source_root(root.from, *placement.report));
        return most && (named_root || (several && (root.to.empty() || candidate.confirmed)));
    }
    if (is_folder_of_the_repository(root, path_index.target)) {
        return false;
    }
    // Every report needs at least one prefix mapping, so accept the first on weak evidence, provided that it only
    // strips a prefix or only adds one. Any other mapping needs stronger evidence.
    const bool expected = placement.roots.empty() && (root.to.empty() || root.from.empty());
    return (expected && more_than_chance) || (most && (several || candidate.longest >= 3 || candidate.confirmed));
}

}  // namespace covscope::mapping
