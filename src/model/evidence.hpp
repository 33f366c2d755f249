#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "model/by_file.hpp"
#include "model/lines.hpp"
#include "model/report.hpp"

namespace covscope {

/// One report's record of a file. The record lists at least one line.
struct Mention {
    /// An index into `Evidence::reports`.
    std::size_t report = 0;
    const FileRecord* record = nullptr;
};

/// A list of records, in the order of their reports.
using Mentions = std::vector<Mention>;

Lines lines_in(const Mentions& mentions);

/// The facts about one coverage report file. Report files that are identical share one `content` object.
struct ReportFacts {
    std::shared_ptr<const Report> content;
    InputRow row;
    bool has_lines = false;
    bool has_hits = false;
    /// True if the report has lines for at least one path that maps to a file of the repository.
    bool maps = false;
};

struct Ambiguity {
    Mention mention;
    std::size_t files_that_fit = 0;
};

/// A source path in a report that matches no repository file, but would match one if the user added the suggested
/// `path_map`.
struct NearMiss {
    enum class Kind { installed_copy, doubled_folder };

    Mention mention;
    Kind kind = Kind::installed_copy;
    /// `FROM=TO`
    std::string path_map;
};

/// A path map from the user that had no effect: it did not map any report path to a repository file. A path map is a
/// `FROM=TO` rewrite of the paths in reports.
struct UnusedMap {
    /// `given` is the user's map. `mended` is a corrected map that would map `path` to a file, or "" if none was found.
    /// Both have the form `FROM=TO`.
    std::string given;
    std::string mended;
    /// `path` is a report path below the map's `FROM`, and `leads_to` is what the user's map turns that path into. Both
    /// are empty if no report path is below `FROM`.
    std::string path;
    std::string leads_to;
};

/// The contents of the reports, with their paths mapped to the repository's files.
struct Evidence {
    ByFile<Mentions> files;
    std::vector<ReportFacts> reports;
    /// The files that a report lists with no line.
    std::set<std::string, std::less<>> listed_empty;
    /// If a report path fits several repository files, each of those files is a key here. The value is one such report
    /// path, as an example.
    std::map<std::string, Ambiguity, std::less<>> ambiguous;
    /// A report may list a repository file's path under a third-party assembly. That record does not count for the
    /// file. The key here is the file, and the value is one such record, as an example.
    std::map<std::string, Mention, std::less<>> in_other_assembly;
    /// The report paths that map to no file of the repository.
    Mentions unmapped;
    /// The unmapped report paths that a path map would fix. The key is the repository file that the path would then map
    /// to.
    std::multimap<std::string, NearMiss, std::less<>> near_misses;
    std::vector<UnusedMap> unused_maps;

    /// Whether a report has lines of this file.
    bool holds(const std::string& path) const { return !files[path].empty(); }
    bool holds_any_file() const;
    /// Whether any report gives hits only in its totals, and so does not show which lines ran.
    bool hides_hits() const;
};

}  // namespace covscope
