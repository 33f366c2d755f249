#include "manifests/readers.hpp"

namespace covscope::manifests {

void read_maven(const Checkout& /*checkout*/, Discovery& /*discovery*/) {}

}  // namespace covscope::manifests
