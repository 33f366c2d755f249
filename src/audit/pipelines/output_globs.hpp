#pragma once

#include "model/tree.hpp"

namespace covscope::audit {

/// Turns the output paths of one test run into globs that also match the outputs of later runs. Later files may have
/// other dates and ids in their names, or come from new packages. All paths are relative to the repository.
Strings globs_for_outputs(const Strings& paths, const Tree& tree);

}  // namespace covscope::audit
