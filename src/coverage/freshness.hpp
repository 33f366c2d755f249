#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "coverage/scope.hpp"
#include "sources/outline.hpp"

// Whether a report is of a file's current text. A mismatch in content proves that it is not. A report's age mostly only
// raises a doubt.
namespace covscope::coverage {

struct Freshness {
    /// The mentions to use: those not shown to be of another version of the file. One that predates the file is left
    /// out if a newer one exists.
    Mentions current;
    /// What is wrong with a stale report or, if there is none, with a doubtful one.
    std::optional<Staleness> staleness;
};

/// `mentions` are the reports' records of the file, and must not be empty.
Freshness freshness_of(const Scope& scope, const std::string& path, const Mentions& mentions, std::string_view text,
                       const sources::Outline& outline);

/// The file's lines from all reports. A report that predates the file is left out if a newer report holds the file.
Lines newest_lines_of(const Scope& scope, const std::string& path);

/// Whether a checksum, a function's position or a line past the end shows that the record is of another text.
/// Thread-safe.
bool contradicts(const FileRecord& record, std::string_view text, const sources::Outline& outline);
/// Whether the report is older than the file's last write, and git's history shows that the file did or may have
/// changed since.
bool may_predate(const Scope& scope, const Mention& mention, const std::string& path);

}  // namespace covscope::coverage
