#pragma once

#include <functional>
#include <string>

#include "coverage/facts.hpp"
#include "coverage/unloading.hpp"
#include "settle/excuses.hpp"
#include "settle/settle.hpp"

// Applies waivers and debt to the findings of `check`, `release` and `filters`.
namespace covscope::settle {

/// The facts about the base revision that are needed to apply waivers and debt to a change's findings.
struct BaseTerms {
    const Excuses& excuses;
    /// The debt file from the base revision. Its entries are looked up by the paths that the files have in the working
    /// tree.
    RecordedDebt& debt_for_today;
    std::function<coverage::Unloading(const Subject&)> unloading_of;
    coverage::PathTest is_changed;
};

/// Returns the `Terms` to pass to `settle`, so that it applies waivers and debt entries to the findings, and reports
/// those that have expired. `base` may be null. Both arguments must outlive the result.
Terms terms_for(const Excuses& excuses, const BaseTerms* base);

/// Limits the findings to those relevant to the change. A finding about code that the change does not touch is normally
/// dropped. It is kept if the change caused it, or if it is an unwaived finding about a whole component or about lost
/// coverage or scope.
///
/// Also adds `scope-narrowed` findings for the waivers and debt that the change adds, and for code that the change puts
/// under an existing waiver. `base` is null if there is no base revision.
void narrow_to_the_change(Findings& findings, const coverage::CoverageFacts& facts, const Excuses& excuses,
                          const BaseTerms* base);

/// Reports `waiver-unused` for each waiver of the given kinds that nothing in the repository needs. Also reports
/// `nothing-checked` if waivers and debt cover all required code. `if_changed` returns the findings that a file would
/// get if every line of it changed; a waiver that covers any of those findings counts as needed.
Findings needless_waivers(const Excuses& excuses, const std::vector<Waiver::Kind>& kinds,
                          const std::function<Findings(const std::string& path)>& if_changed);

}  // namespace covscope::settle
