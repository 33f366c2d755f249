#pragma once

#include <vector>

#include "coverage/ownership.hpp"
#include "settle/excuses.hpp"

namespace covscope::audit {

/// For `Result::file_coverage`: the files that the total counts, and those that it leaves out. `rows` are the settled
/// rows of the files with a hole.
std::vector<FileCoverage> coverage_of_files(const coverage::Ownership& ownership, const coverage::CoverageFacts& facts,
                                            const settle::Excuses& excuses, const std::vector<FileRow>& rows);

}  // namespace covscope::audit
