#pragma once

#include <string_view>
#include <vector>

#include "model/report.hpp"

// Builds the functions of a report. They only refine what its lines say, so a fault in one is never an error.
namespace covscope::reports {

/// What a reader has met of one file.
struct ListedCode {
    Lines lines;
    std::vector<FunctionRecord> functions;
};

/// Takes the name as any collector spells it, with or without its type and parameters. It has no lines yet.
FunctionRecord function_named(std::string_view name, std::string_view type = {});

/// For formats that say where a function is. A number that is no line leaves that end unknown.
void place(FunctionRecord& function, long long first, long long last = 0);

/// For formats that list a function's statements.
void add_statement(FunctionRecord& function, long long line, bool hit);

/// False only for a count that is surely zero.
bool may_have_run(std::string_view count);

}  // namespace covscope::reports
