#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "mapping/gather.hpp"

namespace covscope::mapping {

/// One record's path on its way to a file.
struct ReportPath {
    /// The path made plain, once for each way to read it, such as each source root that it may start from.
    Strings spellings;
    std::string_view module;
    /// The files that it fits. They are strings of the tree.
    std::vector<const std::string*> files;
    /// No further root may claim it, even if it fits no file.
    bool settled = false;

    void add(const std::string* file);
};

/// In lower case.
using Folders = std::set<std::string, std::less<>>;

/// The mapping of one report, as far as it has come.
struct Placement {
    const Report* report;
    /// The path of the report, or of the copy of it that is being placed.
    std::string location;
    /// One for each of the report's records.
    std::vector<ReportPath> paths;
    /// The folders that hold the report, from the repository's root down.
    Strings anchors;
    /// Those of them that hold files of the repository.
    Strings source_anchors;
    std::set<Root> roots;

    Placement(const Report& source, std::string path, const Tree& tree);
    /// The path's spellings. Before them comes the relative one that a user sees, where that is another: as the report
    /// writes it beside a source root, or from this checkout.
    Strings spellings_for_maps(std::size_t index, std::string_view checkout) const;
    /// Settles every path below one of these folders, as a root of the report is known to lie there.
    void settle_below(const Folders& folders);
};

/// Roots by their `from` in lower case.
using RootsByFolder = std::multimap<std::string, Root, std::less<>>;

/// A URL or a Windows path as a normal path.
std::string plain_path(std::string_view path);
/// The part of a spelling below a root's `from`, in any letter case.
std::optional<std::string_view> rest_below(std::string_view spelling, std::string_view from);
std::string_view without_last(std::size_t segments, std::string_view path);
/// How many of the folder's last segments repeat those before them: 2 for `/ci/packages/a/packages/a`.
std::size_t doubled_segments(std::string_view folder);
/// Tries each `from` that the spelling lies below, in lower case and from the innermost outwards, until one passes.
bool any_folder_above(std::string_view spelling, const std::function<bool(std::string_view from)>& passes);
/// The file that the root takes the spelling to, or null.
const std::string* file_by(const Root& root, std::string_view spelling, const Tree& tree);

}  // namespace covscope::mapping
