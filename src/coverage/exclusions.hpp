#pragma once

#include <vector>

#include "coverage/comparison.hpp"

namespace covscope::coverage {

/// The blocks in `excluded` that the change newly excludes: code that the base did not exclude, or new code under a new
/// exclusion comment. New code under an old comment does not count.
std::vector<LineRange> newly_excluded_lines(const Comparison& comparison, const FileFacts& file,
                                            const std::vector<LineRange>& excluded);

}  // namespace covscope::coverage
