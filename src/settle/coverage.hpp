#pragma once

#include <functional>
#include <string>

#include "coverage/facts.hpp"
#include "coverage/unloading.hpp"
#include "settle/excuses.hpp"
#include "settle/settle.hpp"

// Settling the findings of `check`, `release` and `filters`.
namespace covscope::settle {

/// What settling a change needs of its base.
struct BaseTerms {
    const Excuses& excuses;
    /// The base's debt file, matched against the working tree.
    RecordedDebt& debt_for_today;
    std::function<coverage::Unloading(const Subject&)> unloading_of;
    coverage::PathTest is_changed;
};

/// Terms that excuse findings by waivers and debt, and report those that have expired. `base` may be null. Both must
/// outlive the terms.
Terms terms_for(const Excuses& excuses, const BaseTerms* base);

/// Of the findings about what a change leaves alone, keeps only those that are the change's doing, and the warnings
/// about whole components that nothing excuses. Adds `scope-narrowed` for the waivers and debt that the change adds,
/// and for the code that it puts under an old waiver. `base` is null where there is none.
void narrow_to_the_change(Findings& findings, const coverage::CoverageFacts& facts, const Excuses& excuses,
                          const BaseTerms* base);

/// `waiver-unused` for the waivers of these kinds that nothing in the repository needs, and `nothing-checked` if all
/// code is excused. `if_changed` gives what the rules would find if all of a file changed.
Findings needless_waivers(const Excuses& excuses, const std::vector<Waiver::Kind>& kinds,
                          const std::function<Findings(const std::string& path)>& if_changed);

}  // namespace covscope::settle
