#pragma once

#include <string>

#include "model/name_set.hpp"

namespace covscope::match {

/// Makes file paths comparable, if either side lists paths. Every name gets forward slashes, and becomes relative to
/// the folder that the tool ran in. That folder is normally `root`. For paths from another machine, it is guessed as
/// the folder that makes the most names match.
void align_paths(NameSets& expected, NameSets& actual, const std::string& root);

}  // namespace covscope::match
