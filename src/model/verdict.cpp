#include "covscope/model/verdict.hpp"

#include <array>

namespace covscope {

std::string_view Verdict::name() const {
    return failure_ ? std::array{"error", "empty", "mismatch", "fail"}[static_cast<std::size_t>(*failure_)] : "pass";
}

int Verdict::exit_code() const {
    return failure_ ? std::array{2, 3, 4, 1}[static_cast<std::size_t>(*failure_)] : 0;
}

}  // namespace covscope
