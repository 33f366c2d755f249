#pragma once

#include <cstddef>
#include <vector>

#include "covscope/model/result.hpp"

namespace covscope::writers {

/// The findings and files of a result that belong to one component.
struct ComponentNotes {
    std::vector<const Finding*> findings;
    std::vector<const FileRow*> files;
    std::size_t errors = 0;
};

/// Returns one ComponentNotes for each of the result's components, in the same order.
std::vector<ComponentNotes> notes_on_components(const Result& result);

}  // namespace covscope::writers
