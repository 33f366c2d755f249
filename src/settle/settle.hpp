#pragma once

#include <functional>
#include <map>
#include <string>

#include "covscope/model/result.hpp"

namespace covscope::settle {

using Levels = std::map<Rule, Level>;

/// The repository's policy on findings: which rules are made more severe, and which findings are excused.
struct Terms {
    /// The rule levels from the `[rules]` table of covscope.toml. They can only make a finding more severe.
    Levels levels;
    bool strict = false;
    /// Returns why the finding is excused, as in "waived: measured nightly". If the finding is not excused, the
    /// callback returns "", and may add advice to the finding's fix. May be unset.
    std::function<std::string(Finding&)> excuse;
    /// Returns the findings about the waivers themselves, such as expired ones. It is called after `excuse` has seen
    /// every finding. May be unset.
    std::function<Findings()> review;
};

/// Turns the rules' raw findings into the final result. It raises their levels as configured, applies excuses, drops
/// the findings that another supersedes, groups the rest, and sets the verdict. Returns the findings as they were
/// before grouping, one for each subject. The caller may add more findings to the result and call this again.
Findings settle(Result& result, const Terms& terms = {});

/// Adds the findings of another settled result, skipping duplicates. The verdict is the worse of the two.
void join_findings(Result& result, const Result& other);

/// Merges two maps of levels. A rule that is in both gets the more severe level.
Levels strictest(Levels first, const Levels& second);

}  // namespace covscope::settle
