#pragma once

#include <functional>
#include <map>
#include <string>

#include "covscope/base/error.hpp"
#include "model/tree.hpp"

namespace covscope::testing {

/// A tree of tracked files that lives in memory.
Tree tree_of(std::map<std::string, std::string> files);

/// The Error that the action throws, as `path:line: message`, or "" if it throws none.
std::string error_of(const std::function<void()>& action);

}  // namespace covscope::testing
