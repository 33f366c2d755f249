#pragma once

#include <optional>
#include <vector>

#include "model/report.hpp"
#include "sources/outline.hpp"

// What the functions that reports list say about a file, beyond its lines.
namespace covscope::coverage {

/// In order, the lines that some of the file's records list as hit, but only for the statement that makes a lambda or
/// one-line function: the function on that line ran in none of them. A record that hits the line and lists no such
/// function there keeps it a hit.
std::vector<int> lines_of_unrun_functions(const std::vector<const FileRecord*>& records,
                                          const sources::Outline& outline);

/// A function of the file that a report lists at another place.
struct MisplacedFunction {
    const sources::Function* function = nullptr;
    int line_in_report = 0;
};

/// The first sign that the record is of another version of the file: it has a function at the lines of another, and
/// lacks it where the file has it. A name that the file lacks altogether proves nothing, since compilers, macros and
/// bundlers make up names.
std::optional<MisplacedFunction> misplaced_function(const FileRecord& record, const sources::Outline& outline);

}  // namespace covscope::coverage
