#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "covscope/mapping/gather.hpp"

namespace covscope::mapping {

/// One record's path on its way to a file.
struct ReportPath {
    /// The path made plain, once for each source root that it may start from.
    Strings spellings;
    std::string module;
    /// The files that it fits. They are strings of the tree.
    std::vector<const std::string*> files;
    /// No further root may claim it, even if it fits no file.
    bool settled = false;

    void add(const std::string* file);
};

/// The mapping of one report, as far as it has come.
struct Placement {
    const Report& report;
    /// One for each of the report's records.
    std::vector<ReportPath> paths;
    /// The folders that hold the report, from the repository's root down.
    Strings anchors;
    std::set<Root> roots;

    explicit Placement(const Report& source);
    /// Settles every path below `from`, as the report's root is known to lie there.
    void settle_below(std::string_view from);
};

/// A URL or a Windows path as a normal path.
std::string plain_path(std::string_view path);
/// The part of a spelling below a root's `from`, in any letter case.
std::optional<std::string_view> rest_below(std::string_view spelling, std::string_view from);
/// The tree's own string for the path, in any letter case, or null.
const std::string* file_at(const Tree& tree, const std::string& path);
/// It leads through a folder of installed packages or system headers, so it is a copy at best.
bool is_installed_copy(std::string_view path);

}  // namespace covscope::mapping
