#include "covscope/model/finding.hpp"

#include <array>
#include <cstddef>

namespace covscope {

Finding finding_for(const Error& error) {
    constexpr std::array rule_of_kind{Rule::bad_input, Rule::bad_usage, Rule::no_base, Rule::write_failed};
    return {.rule = rule_of_kind[static_cast<std::size_t>(error.kind)],
            .message = error.where.path.empty() ? error.what() : error.where.text() + ": " + error.what(),
            .where = error.where,
            .fix = error.fix};
}

}  // namespace covscope
