#include "covscope/model/result.hpp"

#include <array>

namespace covscope {

std::string_view name_of(Status status) {
    constexpr std::array names{"not-measured", "waived",  "measured",  "no-code",    "uncertain",
                               "not-shipped",  "deleted", "submodule", "not-source", "out-of-scope"};
    return names[static_cast<std::size_t>(status)];
}

std::string_view name_of(Presence presence) {
    constexpr std::array names{"unknown", "measured", "unmeasured", "waived", "not-required", "out-of-scope"};
    return names[static_cast<std::size_t>(presence)];
}

}  // namespace covscope
