#include "manifests/readers.hpp"

namespace covscope::manifests {

void read_python(const Checkout& /*checkout*/, Discovery& /*discovery*/) {}

}  // namespace covscope::manifests
