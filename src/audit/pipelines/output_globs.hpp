#pragma once

#include "model/tree.hpp"

namespace covscope::audit {

/// Globs that match these files of one test run, and also those of later runs, which may have other dates and ids in
/// their names or come from new packages. All paths are relative to the repository.
Strings globs_for_outputs(const Strings& paths, const Tree& tree);

}  // namespace covscope::audit
