#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "coverage/scope.hpp"
#include "sources/outline.hpp"

// Checks whether a report was made from a file's current text. A mismatch in content proves the report stale. A report
// that is merely older than the file is, in most cases, only suspect.
namespace covscope::coverage {

struct Freshness {
    /// The report records to use for the file. Records known to be from another version of the file are left out. A
    /// record older than the file is left out too if there is a newer record.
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
