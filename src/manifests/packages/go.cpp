#include "manifests/readers.hpp"

namespace covscope::manifests {

void read_go(const Checkout& /*checkout*/, Discovery& /*discovery*/) {}

}  // namespace covscope::manifests
