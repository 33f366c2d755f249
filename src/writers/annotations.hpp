#pragma once

#include <string>
#include <vector>

#include "covscope/model/result.hpp"

// Code shared by the output formats that CI services read.
namespace covscope::writers {

/// A finding as a CI service shows it: attached to a line of a file.
struct Annotation {
    const Finding* finding = nullptr;
    /// Where to show the finding. This is the finding's own location if that is inside the repository, or else its
    /// component's manifest. If neither is, the path is empty.
    Location where;
    /// An id for the finding that is unique within the run. It stays the same from run to run, even if counts and line
    /// numbers change.
    std::string fingerprint;

    /// Returns `where`, with a missing path replaced by the repository's root and a missing line by 1. This is needed
    /// because some services drop a finding that has no file or line.
    Location required_place() const;
    /// The last line to highlight. A range of missed lines is highlighted in full. For anything else, such as a
    /// function, only the first line is.
    int last_line() const { return finding->rule == Rule::lines_missed ? finding->last_line : required_place().line; }
};

std::vector<Annotation> all_annotations(const Result& result);

/// The annotations to print as log commands, cut down to the number that GitHub and Azure keep for one step.
struct LogAnnotations {
    /// The summary, and how many findings were left out.
    Strings verdict;
    std::vector<Annotation> findings;
};

/// Selects the annotations to print. GitHub and Azure keep only ten annotations of each level. The verdict takes one of
/// those places: it is a note if the run passed, and an error otherwise.
LogAnnotations log_annotations(const Result& result);

}  // namespace covscope::writers
