#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "definitions/edit.hpp"
#include "tests/differences.hpp"
#include "tests/facts.hpp"

namespace covscope::tests {

/// The tests that ran in the baseline and are skipped now. Each counts as unexplained until an edit is found that added
/// its skip.
class NewSkips {
public:
    void add(const NewSkip& skip, std::size_t count = 1);
    bool all_explained() const { return open_.empty(); }
    /// Marks a skip as explained if the edit adds it. If a whole suite is skipped, the edit may also have deleted some
    /// of its tests. Returns those tests, which count as removed and not as skipped.
    TestRemarks apply(definitions::Edit& edit, const std::string& subject, bool is_by_others);
    SkipFacts close() &&;

private:
    struct Open {
        NewSkip skip;
        TestRemark remark;
    };

    std::vector<Open> open_;
    SkipFacts facts_;
};

}  // namespace covscope::tests
