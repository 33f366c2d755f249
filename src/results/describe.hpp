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

/// Returns the run's format and its counts by outcome. The counts include cases that the `tests` command does not treat
/// as tests, such as attempts that were retried.
InputRow describe(const TestRun& run);
/// Returns the set's format and its number of distinct names.
InputRow describe(const NameSet& set);

}  // namespace covscope::results
