#pragma once

#include <vector>

#include "coverage/ownership.hpp"
#include "settle/excuses.hpp"

namespace covscope::audit {

/// Builds `Result::file_coverage`. It lists each file that counts towards total coverage, and each required file that
/// is left out of the total. `rows` gives the final status of each file that has unmeasured code.
std::vector<FileCoverage> coverage_of_files(const coverage::Ownership& ownership, const coverage::CoverageFacts& facts,
                                            const settle::Excuses& excuses, const std::vector<FileRow>& rows);

}  // namespace covscope::audit
