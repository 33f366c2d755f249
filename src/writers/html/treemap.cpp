#include "writers/html/treemap.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>

namespace covscope::writers {
namespace {

/// How many of the areas to put in the next strip of boxes. `side` is the strip's length. Areas are added until one
/// more would worsen the aspect ratio of the strip's most elongated box.
std::size_t strip_size(std::span<const double> areas, double side) {
    double sum = 0;
    double smallest = areas[0];
    double largest = areas[0];
    double best_ratio = 0;
    for (std::size_t count = 0; count < areas.size(); ++count) {
        sum += areas[count];
        smallest = std::min(smallest, areas[count]);
        largest = std::max(largest, areas[count]);
        const double square = (sum / side) * (sum / side);
        const double worst_ratio = std::max(largest / square, square / smallest);
        if (count > 0 && worst_ratio > best_ratio) {
            return count;
        }
        best_ratio = worst_ratio;
    }
    return areas.size();
}

/// Lays out the areas as one strip of boxes along the shorter side of `space`, and then shrinks `space` by that strip.
void lay_strip(std::span<const double> areas, Box& space, std::vector<Box>& boxes) {
    const bool upright = space.width >= space.height;
    const double thickness = std::accumulate(areas.begin(), areas.end(), 0.0) / std::min(space.width, space.height);
    double offset = 0;
    for (const double area : areas) {
        const double length = area / thickness;
        boxes.push_back(upright ? Box{space.left, space.top + offset, thickness, length}
                                : Box{space.left + offset, space.top, length, thickness});
        offset += length;
    }
    (upright ? space.left : space.top) += thickness;
    (upright ? space.width : space.height) -= thickness;
}

}  // namespace

std::vector<Box> treemap(const std::vector<double>& weights, Box space) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::vector<double> areas = weights;
    for (double& area : areas) {
        area *= space.width * space.height / total;
    }
    std::vector<Box> boxes;
    for (std::span<const double> rest = areas; !rest.empty();) {
        const std::size_t count = strip_size(rest, std::min(space.width, space.height));
        lay_strip(rest.first(count), space, boxes);
        rest = rest.subspan(count);
    }
    return boxes;
}

}  // namespace covscope::writers
