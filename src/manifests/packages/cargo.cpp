#include "manifests/readers.hpp"

namespace covscope::manifests {

void read_cargo(const Checkout& /*checkout*/, Discovery& /*discovery*/) {}

}  // namespace covscope::manifests
