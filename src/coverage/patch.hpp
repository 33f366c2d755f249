#pragma once

#include <functional>
#include <string>
#include <vector>

#include "coverage/functions.hpp"

namespace covscope::coverage {

/// The lines that count in patch coverage, each with whether it ran. These are the changed lines of new statements.
/// `match` says which statements are new; if it is null, every statement on the `changed` lines is new. If a statement
/// is new but has no changed line (say, a call from which an argument line was deleted), its first line counts.
std::vector<ChangedLine> changed_lines_of(const MeasuredCode& code, const std::vector<LineRange>& changed,
                                          const changes::FileMatch* match);

/// Whether a waiver or debt entry allows this function to be missing from the reports. An empty name means the whole
/// file.
using AbsenceTest = std::function<bool(const FileFacts& file, const std::string& function)>;

/// Sets `patch` and `missed` from the file's changed lines.
void add_up_patch(FileFacts& file, const AbsenceTest& is_excused);
/// Sets `patch` and `missed` for each changed file that the scope does not ignore, and adds up the totals in `facts`.
void add_up_patch(const Scope& scope, CoverageFacts& facts, const AbsenceTest& is_excused);

}  // namespace covscope::coverage
