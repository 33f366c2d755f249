#pragma once

#include <string>

#include "model/name_set.hpp"

namespace covscope::match {

/// Where either side holds file paths, spells those of both sides alike: with forward slashes, and less the folder
/// that the tool ran in. That is `root`, or for paths from another machine the folder that makes the most names agree.
void align_paths(NameSets& expected, NameSets& actual, const std::string& root);

}  // namespace covscope::match
