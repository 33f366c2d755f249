#pragma once

#include <optional>
#include <string>

#include "covscope/model/result.hpp"
#include "model/name_set.hpp"
#include "model/test_run.hpp"

namespace covscope::results {

/// The format and counts of a test result, saved baseline, benchmark result or SARIF file, and nothing for any other
/// content. Throws Error when it is one of them and is damaged.
std::optional<InputRow> describe(const std::string& path);

/// Counts every case, including those that the `tests` command does not treat as tests.
InputRow describe(const TestRun& run);
/// Counts distinct names.
InputRow describe(const NameSet& set);

}  // namespace covscope::results
