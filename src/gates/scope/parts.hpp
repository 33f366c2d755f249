#pragma once

#include <cstddef>
#include <string>

#include "gates/scope/judge.hpp"

// What check and release have in common.
namespace covscope::gates {

/// Lists the reports in the result, and says whether they are enough to judge by.
void judge_reports(const Scope& scope, Result& result);

/// `component-absent`, as a warning, or a note if a waiver covers the component or all its code.
Finding absence_of(const Component& component, const Ledger& ledger, Causes& causes);

/// Lists the components with their measures, warns of those that never ran, and adds the summary's line on them.
void list_measures(const Ledger& ledger, Result& result);

/// Adds the counts to the result. Gives ": 1 waived, 2 measured" for those that are not zero, to end a summary line.
std::string add_breakdown(const Counts& counts, Result& result);

/// Reports the waivers that have expired, and those that nothing in the repository needs. Call it last.
void review_waivers(const Scope& scope, Judge& judge, Result& result);

/// Counts the changed lines of the measured files, and with a threshold judges them, unless the scope is red.
void judge_patch(const Scope& scope, const Review& review, Result& result);

}  // namespace covscope::gates
