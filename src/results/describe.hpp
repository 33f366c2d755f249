#pragma once

#include <optional>
#include <string>

#include "covscope/model/result.hpp"
#include "model/name_set.hpp"
#include "model/test_run.hpp"

namespace covscope::results {

/// Returns the format and counts of a test result, saved baseline, benchmark result or SARIF file. Returns nothing for
/// any other content. Throws Error if the file is in one of these formats but is damaged.
std::optional<InputRow> describe(const std::string& path);

/// Counts every case, including those that the `tests` command does not treat as tests.
InputRow describe(const TestRun& run);
/// Counts distinct names.
InputRow describe(const NameSet& set);

}  // namespace covscope::results
