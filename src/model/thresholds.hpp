#pragma once

#include <optional>

namespace covscope {

/// From the flags of the same names, else from `covscope.toml`.
struct Thresholds {
    std::optional<double> fail_under;
    std::optional<double> max_drop;

    /// Each that is not set here is taken from the others.
    Thresholds or_else(const Thresholds& others) const {
        return {fail_under ? fail_under : others.fail_under, max_drop ? max_drop : others.max_drop};
    }
};

}  // namespace covscope
