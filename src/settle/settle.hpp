#pragma once

#include <functional>
#include <map>
#include <string>

#include "covscope/model/result.hpp"

namespace covscope::settle {

using Levels = std::map<Rule, Level>;

/// What the repository's owners have decided about findings.
struct Terms {
    /// The levels that `[rules]` raises.
    Levels levels;
    bool strict = false;
    /// Returns why the finding is excused, as in "waived: measured nightly". If it is not excused, returns "" and may
    /// add to the finding's fix. May be unset.
    std::function<std::string(Finding&)> excuse;
    /// The findings about the waivers themselves. It is called after `excuse` has seen every finding, and may be unset.
    std::function<Findings()> review;
};

/// Raises and excuses the findings, drops those that another supersedes, groups the rest, and sets the verdict. Returns
/// the settled findings before grouping, one for each subject. A settled result may be given more findings and settled
/// again.
Findings settle(Result& result, const Terms& terms = {});

/// Adds the findings of another settled result, skipping duplicates. The verdict is the worse of the two.
void join_findings(Result& result, const Result& other);

/// For each rule, the higher of its two levels.
Levels strictest(Levels first, const Levels& second);

}  // namespace covscope::settle
