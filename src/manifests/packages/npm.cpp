#include "manifests/readers.hpp"

namespace covscope::manifests {

void read_npm(const Checkout& /*checkout*/, Discovery& /*discovery*/) {}

}  // namespace covscope::manifests
