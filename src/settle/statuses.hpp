#pragma once

#include <cstddef>
#include <vector>

#include "coverage/facts.hpp"
#include "settle/excuses.hpp"

// Applies waivers and debt to the rows and counts of a result.
namespace covscope::settle {

/// Updates each file's status from the final findings. A file becomes `waived` if waivers or debt cover all the
/// findings about its unmeasured code. It becomes `not-measured` if it has an unwaived `scope-lost` or
/// `function-not-measured` finding.
void settle_statuses(std::vector<FileRow>& rows, const Findings& settled);

/// Marks each unmeasured component as `waived` if a waiver or debt excuses its absence.
void settle_presences(std::vector<ComponentRow>& rows, const Excuses& excuses);

/// Marks a waiver as needed if it covers a file that is in no report. `needless_waivers` can then skip its slower check
/// of that waiver.
void use_waivers_of_absent_files(const std::vector<coverage::LeftOutFile>& left_out, const Excuses& excuses);

/// Counts of excused code in the whole repository, not only in the change. The `_waived` fields count code under a
/// waiver. The `_recorded` fields count code in the debt file.
struct ExcusedCounts {
    std::size_t files_waived = 0;
    std::size_t files_recorded = 0;
    std::size_t functions_waived = 0;
    std::size_t functions_recorded = 0;
    std::size_t components_recorded = 0;
};

ExcusedCounts count_excused(const std::vector<coverage::LeftOutFile>& left_out, const Excuses& excuses);

/// Turns the settled findings into notes that start with "check would say". This is for `explain`, which gives no
/// verdict.
Findings as_forecast(Findings settled);

}  // namespace covscope::settle
