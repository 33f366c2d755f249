#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "model/component.hpp"
#include "model/evidence.hpp"
#include "model/report.hpp"
#include "model/tree.hpp"

namespace covscope::mapping {

/// A mapping of path prefixes: report paths below `from` are the repository's files below `to`. An empty `from` matches
/// relative paths.
struct Root {
    std::string from;
    std::string to;

    bool operator<(const Root& other) const { return std::tie(from, to) < std::tie(other.from, other.to); }
    /// `FROM=TO`, as `--path-map` takes it, or the same with another separator.
    std::string text(const std::string& separator = "=") const {
        return (from.empty() ? "." : from) + separator + (to.empty() ? "." : to);
    }
};

/// The repository that report paths are mapped onto.
struct MappingTarget {
    Tree tree;
    /// The repository's absolute path.
    std::string root;
    const Components& components;
    /// The path maps that the user gave.
    std::vector<Root> path_map;
    /// Resolves links in an absolute path. Gives nothing if the path is not a file on this machine.
    std::function<std::optional<std::string>(const std::string&)> real_file;
};

/// Parses `FROM=TO`. Throws an Error of kind `usage`.
Root parse_root(const std::string& text, const Tree& tree, const std::string& root);

/// For each report's path, the paths of its byte-identical copies.
using Copies = std::map<std::string, Strings>;

/// Maps each report's paths to repository files, and collects the records of each file. `Report::path` must be relative
/// to the root if the report lies in the repository. A byte-identical copy of a report is counted again only if its
/// location maps it to different files, as when two packages write identical reports.
Evidence gather(std::vector<Report> reports, const MappingTarget& target, const Copies& copies = {});

}  // namespace covscope::mapping
