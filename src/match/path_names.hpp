#pragma once

#include <string>

#include "model/name_set.hpp"

namespace covscope::match {

/// If either side holds file paths, rewrites the names of both sides in one form: with forward slashes, and relative to
/// the folder that the tool ran in. That folder is `root`, or for paths from another machine the one that makes the
/// most names agree.
void align_paths(NameSets& expected, NameSets& actual, const std::string& root);

}  // namespace covscope::match
