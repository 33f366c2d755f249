#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "coverage/scope.hpp"
#include "sources/outline.hpp"

// Whether a report is of the text that a file has now. Content decides, and time raises the question.
namespace covscope::coverage {

struct Freshness {
    /// Those that are not shown to be of another version of the file, less those that predate it if others do not.
    Mentions current;
    /// Of the others, or else of one that is in doubt.
    std::optional<Staleness> staleness;
};

/// `mentions` are the file's, and are not empty.
Freshness freshness_of(const Scope& scope, const std::string& path, const Mentions& mentions, std::string_view text,
                       const sources::Outline& outline);

/// The file's lines, without those of a report that predates the file where a newer report holds it.
Lines newest_lines_of(const Scope& scope, const std::string& path);

/// Whether a checksum, a function's place or a line past the end shows that the record is of another text. Threads may
/// call it.
bool contradicts(const FileRecord& record, std::string_view text, const sources::Outline& outline);
/// Whether the report was made before the file was last written, and before history says that it changed or may have.
bool may_predate(const Scope& scope, const Mention& mention, const std::string& path);

}  // namespace covscope::coverage
