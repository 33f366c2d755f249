#include "audit/decisions.hpp"

#include <utility>

namespace covscope::audit {

coverage::Snapshot snapshot_of(Revision& revision) {
    return {revision.policy(), [&revision]() -> const FilterSets& { return revision.filters(); }, revision.config()};
}

Decisions::Decisions(const coverage::Snapshot& snapshot, settle::Waivers& waivers, const config::Debt& debt,
                     const settle::AbsentFunctions& absent, coverage::PathTest is_held,
                     const Circumstances& circumstances, settle::RecordedDebt::Questions questions)
    : inventory_(snapshot, std::move(is_held)),
      debt_(debt, inventory_, absent, completed(std::move(questions), circumstances), circumstances.today),
      excuses_(waivers, debt_, inventory_) {}

settle::RecordedDebt::Questions Decisions::completed(settle::RecordedDebt::Questions questions,
                                                     const Circumstances& circumstances) {
    if (!questions.renames) {
        questions.renames = circumstances.renames;
    }
    // Never treat a waived file as the renamed version of a file in the debt list. The waived file needs no debt entry,
    // and would take the entry away from a file that does.
    questions.may_be_renamed = [this, may_be = std::move(questions.may_be_renamed)](const Subject& file) {
        return (!may_be || may_be(file)) && excuses_.waivers_for(file).empty();
    };
    if (!questions.is_vouched_for) {
        questions.is_vouched_for = [](const std::string&, const config::DebtEntry&) { return false; };
    }
    return questions;
}

}  // namespace covscope::audit
