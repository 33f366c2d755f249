#include "manifests/readers.hpp"

namespace covscope::manifests {

void read_msbuild(const Checkout& /*checkout*/, Discovery& /*discovery*/) {}

}  // namespace covscope::manifests
