#pragma once

#include <vector>

#include "coverage/ownership.hpp"
#include "settle/excuses.hpp"

namespace covscope::audit {

/// Builds `Result::file_coverage`: the files that total coverage counts, and the required files that it leaves out.
/// `rows` gives the final status of each file that has unmeasured code.
std::vector<FileCoverage> coverage_of_files(const coverage::Ownership& ownership, const coverage::CoverageFacts& facts,
                                            const settle::Excuses& excuses, const std::vector<FileRow>& rows);

}  // namespace covscope::audit
