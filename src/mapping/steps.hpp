#pragma once

#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "mapping/paths.hpp"
#include "mapping/suffixes.hpp"

namespace covscope::mapping {

/// The mapping target, with the indexes that all reports share.
struct PathIndex {
    explicit PathIndex(const MappingTarget& described);
    /// Whether the module is a .NET assembly that has the file among its sources.
    bool compiles(std::string_view module, const std::string& file) const;

    const MappingTarget& target;
    Suffixes suffixes;
    RootsByFolder path_map;
    /// Go module paths, and their folders.
    RootsByFolder go_roots;
    /// The folders of the shipped components' manifests.
    std::set<std::string_view> package_folders;
    /// .NET components by lower-case name.
    std::unordered_multimap<std::string, const Component*> assemblies;
};

/// Maps the paths that need no inference: by `--path-map`, as paths into this checkout, as Go import paths, or by
/// declared JVM packages.
void place_known_paths(Placement& placement, PathIndex& path_index);

/// Maps the relative paths of a report that may have been moved out of its package, for example into a shared
/// `coverage` folder. Such paths may also exist at the repository's root, so a package is chosen only if they fit it at
/// least as well as they fit the root.
void place_moved_report(Placement& placement, const PathIndex& path_index);

/// Infers prefix mappings for the paths that are still unmapped, from the evidence of all those paths together.
void infer_roots(Placement& placement, PathIndex& path_index);

/// Guesses which file an unmapped report path refers to. Returns that file and a path map that would lead to it, or
/// nothing if there is no likely file.
std::optional<std::pair<const std::string*, NearMiss>> near_miss(const Placement& placement, std::size_t index,
                                                                 PathIndex& path_index);

/// Whether the path map maps any path of the report to a file. If not, `trace` gets the path that comes closest.
bool trace_map(const Root& root, const Placement& placement, PathIndex& path_index, UnusedMap& trace);

/// A possible prefix mapping (`Root`) for the report's paths, with the evidence for it.
struct RootCandidate {
    struct Match {
        std::size_t path;
        const std::string* file;
    };

    Root root;
    std::vector<Match> matches;
    /// The length of the best match, counted as the trailing segments that a report path shares with its file. A value
    /// of 1 means that only base names match.
    std::size_t longest = 0;
    /// True if this mapping finds the best match for at least one path: no other file shares more trailing segments
    /// with that path.
    bool unrivalled = false;
    /// How near the root's `to` is to the report's location: 0 if the two are unrelated, and higher for nearer folders.
    std::size_t anchor = 0;
    /// For at least one match, the record's module is an assembly that compiles the matched file.
    bool confirmed = false;
    /// Two counts of the report paths below `from`. A path is `explained` if it maps to a file under this candidate, or
    /// under another candidate with the same `from`. Any other path is `unexplained`, unless it is expected to be
    /// missing, as build output is.
    std::size_t explained = 0;
    std::size_t unexplained = 0;
};

/// Proposes every prefix mapping that would map one of the remaining report paths to a file.
std::vector<RootCandidate> propose_roots(const Placement& placement, PathIndex& path_index);

/// Scores how much the root's `from` looks like a CI checkout of this repository. For a repository called `shop`, the
/// score is 2 if `from` ends in `shop/shop` (GitHub Actions), 1 if it ends in `shop` or is `/_` (deterministic .NET
/// builds), and otherwise 0.
int checkout_likeness(const Root& root, const MappingTarget& target);

/// Removes the candidates whose `from` is a vendored or built copy of the sources.
void drop_copies(std::vector<RootCandidate>& candidates, const Placement& placement, const MappingTarget& target);

/// Whether the candidate's matches are unlikely to be chance, given the roots accepted so far.
bool is_credible(const RootCandidate& candidate, const Placement& placement, const PathIndex& path_index);

}  // namespace covscope::mapping
