#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "coverage/scope.hpp"
#include "sources/outline.hpp"

// A report is no evidence for a file that it predates.
namespace covscope::coverage {

struct Freshness {
    /// Those that are not shown to be of another version of the file.
    Mentions current;
    /// Of the others, or else of one that is in doubt.
    std::optional<Staleness> staleness;
};

/// `mentions` are the file's, and are not empty.
Freshness freshness_of(const Scope& scope, const std::string& path, const Mentions& mentions, std::string_view text,
                       const sources::Outline& outline);

/// Whether a checksum or a line past the end shows that the record is of another text. Threads may call it.
bool contradicts(const FileRecord& record, std::string_view text, const sources::Outline& outline);
/// Whether the report was made before the file was last written, and before history says that it changed or may have.
bool may_predate(const Scope& scope, const Mention& mention, const std::string& path);

}  // namespace covscope::coverage
