#pragma once

#include <functional>
#include <string>

#include "coverage/facts.hpp"
#include "coverage/unloading.hpp"
#include "settle/excuses.hpp"
#include "settle/settle.hpp"

// Settling the findings of `check`, `release` and `filters`.
namespace covscope::settle {

/// What settling a change needs to know about the base.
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

/// Drops the findings about untouched code, except those that the change caused and the unexcused warnings about whole
/// components. Adds `scope-narrowed` for the waivers and debt that the change adds, and for code that it puts under an
/// existing waiver. `base` is null if there is none.
void narrow_to_the_change(Findings& findings, const coverage::CoverageFacts& facts, const Excuses& excuses,
                          const BaseTerms* base);

/// `waiver-unused` for the waivers of these kinds that nothing in the repository needs, and `nothing-checked` if all
/// code is excused. `if_changed` returns what the rules would find if every line of a file changed.
Findings needless_waivers(const Excuses& excuses, const std::vector<Waiver::Kind>& kinds,
                          const std::function<Findings(const std::string& path)>& if_changed);

}  // namespace covscope::settle
