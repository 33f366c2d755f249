#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "coverage/scope.hpp"
#include "sources/outline.hpp"

// Checks whether a report was made from a file's current text. If the report's content contradicts the file, the report
// is certainly stale. If the report is only older than the file, it usually counts as just possibly stale.
namespace covscope::coverage {

struct Freshness {
    /// The report records to use for the file. This excludes records known to be from another version of the file. It
    /// also excludes records older than the file, unless there are no others.
    Mentions current;
    /// Describes a report that is certainly stale or, if there is none, a report that may be stale.
    std::optional<Staleness> staleness;
};

/// `mentions` are the reports' records of the file, and must not be empty.
Freshness freshness_of(const Scope& scope, const std::string& path, const Mentions& mentions, std::string_view text,
                       const sources::Outline& outline);

/// The file's lines from all reports. A report that predates the file is left out if a newer report holds the file.
Lines newest_lines_of(const Scope& scope, const std::string& path);

/// Whether a checksum, a function's position or a line past the end shows that the record was made from another version
/// of the file. Thread-safe.
bool contradicts(const FileRecord& record, std::string_view text, const sources::Outline& outline);
/// Whether the report is older than the file's last write, and git's history shows that the file did or may have
/// changed since.
bool may_predate(const Scope& scope, const Mention& mention, const std::string& path);

}  // namespace covscope::coverage
