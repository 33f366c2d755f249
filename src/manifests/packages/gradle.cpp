#include "manifests/readers.hpp"

namespace covscope::manifests {

void read_gradle(const Checkout& /*checkout*/, Discovery& /*discovery*/) {}

}  // namespace covscope::manifests
