#pragma once

#include "covscope/base/strings.hpp"

namespace covscope::cli {

/// Runs the program on the arguments after its name, and gives the exit code.
int run(const Strings& arguments);

}  // namespace covscope::cli
