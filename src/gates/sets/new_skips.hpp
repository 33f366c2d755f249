#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "definitions/edit.hpp"
#include "gates/sets/differences.hpp"
#include "gates/sets/test_findings.hpp"

namespace covscope::gates {

/// The tests that ran in the baseline and are skipped now. Each is an error until an edit is found to add its skip.
class NewSkips {
public:
    void add(const NewSkip& skip, std::size_t count = 1);
    bool all_explained() const { return open_.empty(); }
    /// `level` is that of a skip which this edit adds. Gives the tests that it deletes from a suite that is skipped
    /// whole, which are then no skips.
    TestRemarks apply(definitions::Edit& edit, const std::string& subject, Level level);
    /// Gives how many tests there are.
    std::size_t report(const std::optional<Cause>& lacking, Waivers& waivers, Findings& findings);

private:
    struct Open {
        NewSkip skip;
        TestRemark remark;
    };

    std::vector<Open> open_;
    TestRemarks warnings_;
    TestRemarks notes_;
};

}  // namespace covscope::gates
