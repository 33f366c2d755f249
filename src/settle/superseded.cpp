#include "settle/superseded.hpp"

namespace covscope::settle {

Findings without_superseded(Findings findings) {
    return findings;
}

}  // namespace covscope::settle
