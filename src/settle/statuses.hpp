#pragma once

#include <cstddef>
#include <vector>

#include "coverage/facts.hpp"
#include "settle/excuses.hpp"

// Applies waivers and debt to the rows and counts of a result.
namespace covscope::settle {

/// A file whose holes are all excused becomes `waived`. One with an unexcused `scope-lost` or `function-not-measured`
/// becomes `not-measured`.
void settle_statuses(std::vector<FileRow>& rows, const Findings& settled);

/// A component whose absence is excused is `waived`.
void settle_presences(std::vector<ComponentRow>& rows, const Excuses& excuses);

/// Marks as needed the waivers that cover those files which no report holds. This saves a closer look at each waiver.
void use_waivers_of_absent_files(const std::vector<coverage::LeftOutFile>& left_out, const Excuses& excuses);

/// How much is excused in the whole repository, whatever a change touches.
struct ExcusedCounts {
    std::size_t files_waived = 0;
    std::size_t files_recorded = 0;
    std::size_t functions_waived = 0;
    std::size_t functions_recorded = 0;
    std::size_t components_recorded = 0;
};

ExcusedCounts count_excused(const std::vector<coverage::LeftOutFile>& left_out, const Excuses& excuses);

/// For `explain`, which gives no verdict: turns the settled findings into notes of what `check` would say.
Findings as_forecast(Findings settled);

}  // namespace covscope::settle
