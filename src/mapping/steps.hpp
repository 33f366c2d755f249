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

/// The target, with the look-ups that all reports share.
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

/// Settles what needs no guess: `--path-map`, paths into this checkout, Go import paths and declared packages.
void place_known_paths(Placement& placement, PathIndex& path_index);

/// A report that lies in no package may have been moved out of one, and its relative paths may have namesakes at the
/// repository's root. Settles those paths where a package fits the report better than the root, or as well.
void place_moved_report(Placement& placement, const PathIndex& path_index);

/// Works out roots for the other paths, from all of them together.
void infer_roots(Placement& placement, PathIndex& path_index);

/// For a path that is no file: the file that it narrowly misses, if there is one, and the map that would take it there.
std::optional<std::pair<const std::string*, NearMiss>> near_miss(const Placement& placement, std::size_t index,
                                                                 PathIndex& path_index);

/// Whether the map takes a path of the report to a file. If not, `trace` gets the path that comes nearest.
bool trace_map(const Root& root, const Placement& placement, PathIndex& path_index, UnusedMap& trace);

/// One way to read many of a report's paths, with the evidence for it.
struct RootCandidate {
    struct Match {
        std::size_t path;
        const std::string* file;
    };

    Root root;
    std::vector<Match> matches;
    /// The most trailing segments that a path shares with its file. With 1, only base names agree.
    std::size_t longest = 0;
    /// For some path, no file shares more trailing segments than the one that this root gives it.
    bool unrivalled = false;
    /// 0 if `to` has nothing to do with where the report lies; else higher for a folder nearer to the report.
    std::size_t anchor = 0;
    /// A path's module is an assembly that compiles its file.
    bool confirmed = false;
    /// Of the paths below `from`: those that some root with this `from` maps, and those that ought to map and do not.
    std::size_t explained = 0;
    std::size_t unexplained = 0;
};

/// Every root that would map an unsettled path.
std::vector<RootCandidate> propose_roots(const Placement& placement, PathIndex& path_index);

/// Whether `from` is named as CI services name a checkout: 1 for `/_` or `shop`, 2 for GitHub's `shop/shop`, else 0.
int checkout_likeness(const Root& root, const MappingTarget& target);

/// Takes out the candidates that lead to a vendored or built copy of the sources, and not to the sources.
void drop_copies(std::vector<RootCandidate>& candidates, const Placement& placement, const MappingTarget& target);

/// Whether the candidate's matches are more than chance, given the roots that the placement has so far.
bool is_credible(const RootCandidate& candidate, const Placement& placement, const PathIndex& path_index);

}  // namespace covscope::mapping
