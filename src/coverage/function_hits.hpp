#pragma once

#include <optional>
#include <vector>

#include "model/report.hpp"
#include "sources/outline.hpp"

// Uses a report's function records to find what its line records cannot show: misleading hits and stale reports.
namespace covscope::coverage {

/// The sorted lines whose hit is misleading: the line ran only to define a lambda or one-line function, which no record
/// shows as called. If some record hits the line without listing such a function there, the hit is trusted and the line
/// is not returned.
std::vector<int> lines_of_unrun_functions(const std::vector<const FileRecord*>& records,
                                          const sources::Outline& outline);

/// A function of the file that a report lists at another place.
struct MisplacedFunction {
    const sources::Function* function = nullptr;
    int line_in_report = 0;
};

/// Finds the first function that the record lists at the wrong line, inside another function. Such a function proves
/// that the record is stale. Names that appear nowhere in the file are ignored, since compilers, macros and bundlers
/// make up names.
std::optional<MisplacedFunction> misplaced_function(const FileRecord& record, const sources::Outline& outline);

}  // namespace covscope::coverage
