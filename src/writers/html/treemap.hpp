#pragma once

#include <vector>

namespace covscope::writers {

struct Box {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;
};

/// Fills `space` with a box for each weight, in the same order and with an area in proportion to it. The weights
/// must be positive. Boxes come nearest to squares when the largest weights are first.
std::vector<Box> treemap(const std::vector<double>& weights, Box space);

}  // namespace covscope::writers
