#pragma once

#include <functional>
#include <string>
#include <vector>

#include "coverage/functions.hpp"

namespace covscope::coverage {

/// The changed lines of the new statements, each with its result. `match` says which statements are new; if it is null,
/// every statement on the `changed` lines counts as new. A new statement with no changed line, such as a call that lost
/// an argument, counts by its first line.
std::vector<ChangedLine> changed_lines_of(const MeasuredCode& code, const std::vector<LineRange>& changed,
                                          const changes::FileMatch* match);

/// Whether the absence of this function from the reports is excused. An empty name means the whole file.
using AbsenceTest = std::function<bool(const FileFacts& file, const std::string& function)>;

/// Sets `patch` and `missed` from the file's changed lines.
void add_up_patch(FileFacts& file, const AbsenceTest& is_excused);
/// Sets `patch` and `missed` for each changed file that the scope does not ignore, and adds up the totals in `facts`.
void add_up_patch(const Scope& scope, CoverageFacts& facts, const AbsenceTest& is_excused);

}  // namespace covscope::coverage
