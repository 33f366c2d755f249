#pragma once

#include <optional>
#include <vector>

#include "model/report.hpp"
#include "sources/outline.hpp"

// Uses a report's function records to find what its line records cannot show: misleading hits and stale reports.
namespace covscope::coverage {

/// Returns the lines whose hit is misleading, sorted. Such a line ran only to define a lambda or one-line function, and
/// no record shows a call of that function. A line is not returned if some record has a hit on it and lists no such
/// function there.
std::vector<int> lines_of_unrun_functions(const std::vector<const FileRecord*>& records,
                                          const sources::Outline& outline);

/// A function whose line in a report does not match its position in the source file.
struct MisplacedFunction {
    const sources::Function* function = nullptr;
    int line_in_report = 0;
};

/// Finds the first function that the record lists at the wrong line, inside another function. Such a function proves
/// that the record is stale. Names that appear nowhere in the file are ignored, since compilers, macros and bundlers
/// make up names.
std::optional<MisplacedFunction> misplaced_function(const FileRecord& record, const sources::Outline& outline);

}  // namespace covscope::coverage
