#pragma once

#include <vector>

#include "coverage/comparison.hpp"

namespace covscope::coverage {

/// Of a changed file's lines and blocks under an exclusion comment, those that the change puts there: code that the
/// base did not exclude, or new code under a new comment. New code under an old comment is not among them.
std::vector<LineRange> newly_excluded_lines(const Comparison& comparison, const FileFacts& file,
                                            const std::vector<LineRange>& excluded);

}  // namespace covscope::coverage
