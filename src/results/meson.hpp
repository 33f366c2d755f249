#pragma once

#include <string_view>

#include "model/test_run.hpp"

namespace covscope::results {

inline constexpr std::string_view meson_format = "meson";

/// Meson writes each run twice, as `testlog.json` and `testlog.junit.xml`. Where both are among the runs, the second
/// stays, since it lists subtests, and takes over the failures and aborts that only the first shows.
void merge_meson_logs(TestRuns& runs);

}  // namespace covscope::results
