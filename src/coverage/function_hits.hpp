#pragma once

#include <optional>
#include <vector>

#include "model/report.hpp"
#include "sources/outline.hpp"

// Uses a report's function records to find what its line records cannot show: misleading hits and stale reports.
namespace covscope::coverage {

/// The sorted lines that have a hit only because they define a lambda or one-line function that never ran in any
/// record. A line is left out if some record hits it and lists no such function there.
std::vector<int> lines_of_unrun_functions(const std::vector<const FileRecord*>& records,
                                          const sources::Outline& outline);

/// A function of the file that a report lists at another place.
struct MisplacedFunction {
    const sources::Function* function = nullptr;
    int line_in_report = 0;
};

/// The first function whose position proves the record stale: the record lists it inside another function, and not
/// where the file has it. A listed name that is nowhere in the file is ignored, since compilers, macros and bundlers
/// make up names.
std::optional<MisplacedFunction> misplaced_function(const FileRecord& record, const sources::Outline& outline);

}  // namespace covscope::coverage
