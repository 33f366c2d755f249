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

/// Report paths below `from` are the repository's files below `to`. An empty `from` stands for relative paths.
struct Root {
    std::string from;
    std::string to;

    bool operator<(const Root& other) const { return std::tie(from, to) < std::tie(other.from, other.to); }
    /// As `--path-map` takes it, or with another separator.
    std::string text(const std::string& separator = "=") const {
        return (from.empty() ? "." : from) + separator + (to.empty() ? "." : to);
    }
};

/// What report paths are mapped onto.
struct MappingTarget {
    Tree tree;
    /// The repository's absolute path.
    std::string root;
    const Components& components;
    /// Roots that the user gave.
    std::vector<Root> path_map;
    /// For an absolute path that is a file on this machine, that path with links followed.
    std::function<std::optional<std::string>(const std::string&)> real_file;
};

/// Parses `FROM=TO`. Throws an Error of kind `usage`.
Root parse_root(const std::string& text, const Tree& tree, const std::string& root);

/// For a report's path, the paths of the other files that have its bytes.
using Copies = std::map<std::string, Strings>;

/// Maps each report's paths and joins what they say. A report's own path is relative to the root if it lies below it.
/// A copy counts only where its place makes it a report on other files, as when two packages write the same lines.
Evidence gather(std::vector<Report> reports, const MappingTarget& target, const Copies& copies = {});

using Destination = MappingTarget;

}  // namespace covscope::mapping
