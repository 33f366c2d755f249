#pragma once

#include <string>
#include <vector>

#include "covscope/model/result.hpp"

// What the formats that a CI service reads have in common.
namespace covscope::writers {

/// A finding as a service shows it, on a line of a file.
struct Annotation {
    const Finding* finding = nullptr;
    /// In the repository: the finding's own place, else its component's manifest, else no path.
    Location where;
    /// Unique in the run. It stays the same from run to run, even if counts and line numbers change.
    std::string fingerprint;

    /// The location for services that drop a finding with no file or line. The defaults are the repository's root and
    /// line 1.
    Location required_place() const;
    /// Missed lines are marked whole. Anything else, such as a function, is marked where it starts.
    int last_line() const { return finding->rule == Rule::lines_missed ? finding->last_line : required_place().line; }
};

std::vector<Annotation> all_annotations(const Result& result);

/// The annotations that fit within what GitHub and Azure keep of a step's log commands.
struct LogAnnotations {
    /// The summary, and how many findings were left out.
    Strings verdict;
    std::vector<Annotation> findings;
};

/// Both services keep ten annotations of each level. The verdict uses up one: an error or, for a pass, a note.
LogAnnotations log_annotations(const Result& result);

}  // namespace covscope::writers
