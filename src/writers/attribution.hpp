#pragma once

#include <cstddef>
#include <vector>

#include "covscope/model/result.hpp"

namespace covscope::writers {

/// What the rest of a result says about one component.
struct ComponentNotes {
    std::vector<const Finding*> findings;
    std::vector<const FileRow*> files;
    std::size_t errors = 0;
};

/// One for each of the result's components, in their order.
std::vector<ComponentNotes> notes_on_components(const Result& result);

}  // namespace covscope::writers
