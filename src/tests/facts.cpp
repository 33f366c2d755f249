#include "tests/facts.hpp"

#include <algorithm>

namespace covscope::tests {

std::size_t total_of(std::span<const TestRemark> remarks) {
    std::size_t total = 0;
    for (const TestRemark& remark : remarks) {
        total += remark.count;
    }
    return total;
}

bool holds_no_test(const TestRun& run) {
    const auto is_listed = [](const TestCase& test) { return test.kind == CaseKind::listed; };
    return run.aborts.empty() && std::ranges::all_of(run.cases, is_listed);
}

}  // namespace covscope::tests
