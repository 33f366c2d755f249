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

/// A path with lines in a report.
struct Mention {
    /// An index into `Evidence::reports`.
    std::size_t report = 0;
    const FileRecord* record = nullptr;
};

/// In the order of their reports.
using Mentions = std::vector<Mention>;

Lines lines_in(const Mentions& mentions);

/// One report at one place. A copy at another place shares its content.
struct ReportFacts {
    std::shared_ptr<const Report> content;
    InputRow row;
    bool has_lines = false;
    bool has_hits = false;
    /// Some path with lines is a file of the repository.
    bool maps = false;
};

struct Ambiguity {
    Mention mention;
    std::size_t files_that_fit = 0;
};

/// A path that maps to no file, and that one path map would take to a file.
struct NearMiss {
    enum class Kind { installed_copy, doubled_folder };

    Mention mention;
    Kind kind = Kind::installed_copy;
    /// `FROM=TO`
    std::string path_map;
};

/// A path map that takes no path to a file.
struct UnusedMap {
    /// Each is `FROM=TO`. The second would take `path` to a file, and is empty if none is known to.
    std::string given;
    std::string mended;
    /// A path of a report that lies below `FROM`, and where the map takes it. Both are empty if there is none.
    std::string path;
    std::string leads_to;
};

/// The reports, in terms of the repository's files.
struct Evidence {
    ByFile<Mentions> files;
    std::vector<ReportFacts> reports;
    /// The files that a report lists with no line.
    std::set<std::string, std::less<>> listed_empty;
    /// For each file that a path fits along with others, one such path.
    std::map<std::string, Ambiguity, std::less<>> ambiguous;
    /// For each file whose path a report gives only for someone else's assembly, one such record.
    std::map<std::string, Mention, std::less<>> in_other_assembly;
    /// Paths that are no file of the repository.
    Mentions unmapped;
    /// Those that narrowly miss a file, by that file.
    std::multimap<std::string, NearMiss, std::less<>> near_misses;
    std::vector<UnusedMap> unused_maps;

    /// Whether a report has lines of this file.
    bool holds(const std::string& path) const { return !files[path].empty(); }
    bool holds_any_file() const;
    /// Whether some report does not say which of its lines ran.
    bool hides_hits() const;
};

}  // namespace covscope
