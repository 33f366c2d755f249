#pragma once

#include <cstddef>
#include <optional>

namespace covscope {

/// The coverage thresholds. Each comes from the command-line flag of the same name, or else from `covscope.toml`.
struct Thresholds {
    std::optional<double> fail_under;
    std::optional<double> max_drop;
    std::optional<double> fail_under_branches;
    std::optional<std::size_t> allow_missed;
    std::optional<double> min_coverage;

    bool judge_the_patch() const { return fail_under || fail_under_branches; }

    /// A copy in which each unset threshold is taken from `others`.
    Thresholds or_else(const Thresholds& others) const {
        const auto either = [&](auto member) { return this->*member ? this->*member : others.*member; };
        return {either(&Thresholds::fail_under), either(&Thresholds::max_drop),
                either(&Thresholds::fail_under_branches), either(&Thresholds::allow_missed),
                either(&Thresholds::min_coverage)};
    }
};

}  // namespace covscope
