#pragma once

#include "gates/sets/test_findings.hpp"
#include "model/tree.hpp"

namespace covscope::gates {

/// Points each remark at its test's own file and line, since only then does an annotation show in a pull request.
/// That is the file that the runner's path ends in, else the only one that ends in the runner's path.
void place_in_sources(TestRemarks& remarks, const Tree& tree);

}  // namespace covscope::gates
