#include <array>

#include "rules/tests.hpp"

namespace covscope::rules {

std::span<Findings (*const)(const tests::TestFacts&)> test_rules() {
    static constexpr std::array families{test_inputs, test_outcomes, test_demands, test_losses, test_suites};
    return families;
}

}  // namespace covscope::rules
