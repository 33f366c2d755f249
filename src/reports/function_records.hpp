#pragma once

#include <string_view>
#include <vector>

#include "model/report.hpp"

// Builds a report's function records. These records only add detail to the line data, so a malformed record is never an
// error.
namespace covscope::reports {

/// The lines and functions that a reader has collected for one file.
struct ListedCode {
    Lines lines;
    std::vector<FunctionRecord> functions;
};

/// Creates the record for a function, with no lines yet. `name` may be in any coverage tool's spelling, with or without
/// the type and parameters.
FunctionRecord function_named(std::string_view name, std::string_view type = {});

/// Sets the function's first and last line, for formats that give them. An invalid line number is stored as 0, meaning
/// unknown.
void place(FunctionRecord& function, long long first, long long last = 0);

/// Extends the function's line range to include one statement, and marks the function as run if the statement has a
/// hit. This is for formats that list a function's statements.
void add_statement(FunctionRecord& function, long long line, bool hit);

/// Whether a function with this hit count may have run. False only if the count is exactly "0".
bool may_have_run(std::string_view count);

}  // namespace covscope::reports
