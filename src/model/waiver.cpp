#include "model/waiver.hpp"

#include <array>
#include <utility>

#include <fmt/core.h>

namespace covscope {

std::string describe(const Waiver& waiver) {
    constexpr std::array kinds{"component", "path", "test", "the filter entry"};
    if (!waiver.function.empty()) {
        return fmt::format("the waiver for {} in {}", waiver.function, waiver.subject);
    }
    return fmt::format("the waiver for {} {}", kinds[static_cast<std::size_t>(waiver.kind)], waiver.subject);
}

Finding finding_about(const Waiver& waiver, Rule rule, std::string message, Cause cause) {
    return {.rule = rule,
            .message = std::move(message),
            .where = waiver.where,
            .component = waiver.kind == Waiver::Kind::component ? waiver.subject : "",
            .cause = std::move(cause.why),
            .fix = std::move(cause.fix)};
}

}  // namespace covscope
