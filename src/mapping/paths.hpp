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

/// The state of one record's path while it is being mapped to a file.
struct ReportPath {
    /// The normalised readings of the path. There may be several, such as one for each of the report's source roots.
    Strings spellings;
    std::string_view module;
    /// The files that the path matches so far, as pointers into the tree's list of files.
    std::vector<const std::string*> files;
    /// The result is final: no further root may map the path, even if it matches no file.
    bool settled = false;

    void add(const std::string* file);
};

/// A set of folders, in lower case.
using Folders = std::set<std::string, std::less<>>;

/// The state of one report while its paths are being mapped.
struct Placement {
    const Report* report;
    /// The path of the report, or of the copy of it that is being placed.
    std::string location;
    /// One for each of the report's records.
    std::vector<ReportPath> paths;
    /// The folders that hold the report, from the repository's root down.
    Strings anchors;
    /// The folders in `anchors` that have repository files in or below them.
    Strings source_anchors;
    std::set<Root> roots;

    Placement(const Report& source, std::string path, const Tree& tree);
    /// Returns the spellings of record `index`'s path for matching against the user's path maps. The list is the path's
    /// `spellings`, with the relative form put first if it differs. The relative form is the path as the report wrote
    /// it, without the source root and without the `checkout` prefix.
    Strings spellings_for_maps(std::size_t index, std::string_view checkout) const;
    /// Marks every path below one of these lower-case folders as final (`settled`). Call this once the mapping for
    /// those folders is known, so that no other mapping is tried.
    void settle_below(const Folders& folders);
};

/// Prefix mappings, keyed by their `from` prefix in lower case.
using RootsByFolder = std::multimap<std::string, Root, std::less<>>;

/// Normalises a path, which may also be a URL or a Windows path.
std::string plain_path(std::string_view path);
/// The part of the path `spelling` below the folder `from`, ignoring letter case. Nothing if the path lies elsewhere.
std::optional<std::string_view> rest_below(std::string_view spelling, std::string_view from);
std::string_view without_last(std::size_t segments, std::string_view path);
/// If the folder's path ends with the same segments twice in a row, returns how many segments are repeated: 2 for
/// `/ci/packages/a/packages/a`. Otherwise returns 0.
std::size_t doubled_segments(std::string_view folder);
/// Calls `passes` with each folder above the spelling, in lower case and innermost first, until it returns true.
bool any_folder_above(std::string_view spelling, const std::function<bool(std::string_view from)>& passes);
/// Applies the prefix mapping `root` to the report path `spelling`. Returns the resulting repository file, or null if
/// there is none.
const std::string* file_by(const Root& root, std::string_view spelling, const Tree& tree);

}  // namespace covscope::mapping
