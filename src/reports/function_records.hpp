#pragma once

#include <string_view>
#include <vector>

#include "model/report.hpp"

// Builds a report's function records. They only refine the line data, so a malformed one is never an error.
namespace covscope::reports {

/// The lines and functions that a reader has collected for one file.
struct ListedCode {
    Lines lines;
    std::vector<FunctionRecord> functions;
};

/// Makes a record, with no lines yet, from a name as any collector spells it, with or without its type and parameters.
FunctionRecord function_named(std::string_view name, std::string_view type = {});

/// For formats that give a function's first and last line. An invalid line number leaves that end unknown.
void place(FunctionRecord& function, long long first, long long last = 0);

/// For formats that list a function's statements.
void add_statement(FunctionRecord& function, long long line, bool hit);

/// False only for a count that is surely zero.
bool may_have_run(std::string_view count);

}  // namespace covscope::reports
