#pragma once

#include <string>
#include <string_view>

#include "model/test_run.hpp"

namespace covscope::results {

constexpr std::string_view baseline_format = "covscope-baseline";

/// Serialises the tests of these runs as a baseline file, which `read_tests` can read back. `commit` may be empty. The
/// same tests give the same text, whatever their order.
std::string baseline_text(const TestRuns& runs, const std::string& commit);

}  // namespace covscope::results
