#pragma once

#include <cstddef>
#include <string>

#include "gates/scope/judge.hpp"

// What check and release have in common.
namespace covscope::gates {

/// Lists the reports in the result, and says whether they are enough to judge by.
void judge_reports(const Ownership& ownership, Result& result);

/// `component-absent`, as a warning, or a note if a waiver covers the component or all its code.
Finding absence_of(const Component& component, const Ownership& ownership, Causes& causes);

/// "812 of 1000 lines (81.2%)". It rounds down, so that a miss never shows as 100% or as a threshold.
std::string share_text(std::size_t part, std::size_t whole, std::string_view noun);

/// It ships and has code, but all of that is for other platforms or configurations than the reports'.
bool is_built_elsewhere(const Component& component, shipping::Policy& policy);

/// Lists the components with their measures, reports those that never ran, and adds the summary's line on them.
void list_measures(const Ownership& ownership, const ComponentSet& changed, Result& result);

/// Adds the counts to the result. Gives ": 1 waived, 2 measured" for those that are not zero, to end a summary line.
std::string add_breakdown(const Counts& counts, Result& result);

/// Reports the waivers that have expired, those that nothing needs, and that they leave nothing to check. Call it last.
void review_waivers(const Scope& scope, Judge& judge, Result& result);

/// For `release`: the findings on each source of a measured component, and on its functions.
void judge_all_sources(const Ownership& ownership, Judge& judge, Result& result);

/// `scope-lost` and `scope-narrowed`, for code that was required at the base and is not now. Call it once the changed
/// files have their rows and findings.
void compare_with_base(const Ownership& ownership, const Review& review, Result& result);

/// `coverage-lost` and `coverage-dropped`, and the summary's line on the baseline. Call it once the changed files have
/// their findings.
void compare_with_main(const Ownership& ownership, const Review& review, Causes& causes, Result& result);

/// Gives the row its changed lines of code, each with the result of its statement.
void count_patch(const Scope& scope, const ChangedFile& file, const Owners& owners, const Judgement& judgement,
                 FileRow& row);

/// Adds up the rows, notes their missed lines, and with a threshold judges them, unless the scope is red.
void judge_patch(const Scope& scope, const Review& review, Result& result);

}  // namespace covscope::gates
