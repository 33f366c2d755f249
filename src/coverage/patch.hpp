#pragma once

#include <functional>
#include <string>
#include <vector>

#include "coverage/functions.hpp"

namespace covscope::coverage {

/// The changed lines of the new statements, each with its result. `match` says which statements are new; with none, all
/// on the `changed` lines are. A new statement with no changed line, as when it lost an argument, counts by its first.
std::vector<ChangedLine> changed_lines_of(const MeasuredCode& code, const std::vector<LineRange>& changed,
                                          const changes::FileMatch* match);

/// Whether it is excused that no report lists this function of the file, or with no name the whole file.
using AbsenceTest = std::function<bool(const FileFacts& file, const std::string& function)>;

/// Sets `patch` and `missed` from the file's changed lines.
void add_up_patch(FileFacts& file, const AbsenceTest& is_excused);
/// The same for each changed file that the scope does not ignore, and for all of them together.
void add_up_patch(const Scope& scope, CoverageFacts& facts, const AbsenceTest& is_excused);

}  // namespace covscope::coverage
