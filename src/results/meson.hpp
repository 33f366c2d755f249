#pragma once

#include <string_view>

#include "model/test_run.hpp"

namespace covscope::results {

inline constexpr std::string_view meson_format = "meson";

/// Meson writes each run twice, as `testlog.json` and `testlog.junit.xml`. If both are among the runs, this keeps the
/// JUnit file, which lists subtests, and copies into it the failures and aborts that only the JSON file shows.
void merge_meson_logs(TestRuns& runs);

}  // namespace covscope::results
