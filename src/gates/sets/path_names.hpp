#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/name_set.hpp"

namespace covscope::gates {

/// The path, and what follows each of its slashes. The longest comes first.
std::vector<std::string_view> tails_of(std::string_view path);

/// Where either side holds file paths, spells those of both sides alike: with forward slashes, and less the folder
/// that the tool ran in. That is `root`, or for paths from another machine the folder that makes the most names agree.
void align_paths(NameSets& expected, NameSets& actual, const std::string& root);

}  // namespace covscope::gates
