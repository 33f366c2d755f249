#pragma once

#include "model/tree.hpp"

namespace covscope::audit {

/// Globs that match these files of one test run, and those of later runs too: with other dates and ids in their names,
/// and from packages that are yet to be added. All are repository paths.
Strings globs_for_outputs(const Strings& paths, const Tree& tree);

}  // namespace covscope::audit
