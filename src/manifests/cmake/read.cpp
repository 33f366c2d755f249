#include "manifests/readers.hpp"

namespace covscope::manifests {

void read_cmake(const Checkout& /*checkout*/, Discovery& /*discovery*/) {}

}  // namespace covscope::manifests
