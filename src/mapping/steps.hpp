#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "mapping/paths.hpp"
#include "mapping/suffixes.hpp"

namespace covscope::mapping {

/// The target, with the look-ups that all reports share.
struct Atlas {
    explicit Atlas(const Target& described);

    const Target& target;
    Suffixes suffixes;
    /// Go module paths, and their folders.
    std::vector<Root> go_roots;
    /// .NET components by lower-case name.
    std::unordered_multimap<std::string, const Component*> assemblies;
};

/// Settles what needs no guess: `--path-map`, paths into this checkout, Go import paths and declared packages.
void place_known_paths(Placement& placement, Atlas& atlas);

/// Works out roots for the other paths, from all of them together.
void infer_roots(Placement& placement, Atlas& atlas);

/// One way to read many of a report's paths, with the evidence for it.
struct Candidate {
    struct Match {
        std::size_t path;
        const std::string* file;
    };

    Root root;
    std::vector<Match> matches;
    /// The most trailing segments that a path shares with its file. With 1, only base names agree.
    std::size_t longest = 0;
    /// 0 if `to` has nothing to do with where the report lies; else higher for a folder nearer to the report.
    std::size_t anchor = 0;
    /// A path's module is an assembly that compiles its file.
    bool confirmed = false;
    /// Of the paths below `from`: those that some root with this `from` maps, and those that ought to map and do not.
    std::size_t explained = 0;
    std::size_t unexplained = 0;
};

/// Every root that would map an unsettled path.
std::vector<Candidate> propose_roots(const Placement& placement, Atlas& atlas);

}  // namespace covscope::mapping
