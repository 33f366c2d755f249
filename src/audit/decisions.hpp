#pragma once

#include <string>

#include "audit/revision.hpp"
#include "config/debt.hpp"
#include "coverage/inventory.hpp"
#include "settle/excuses.hpp"

namespace covscope::audit {

/// The inputs, other than the configuration, that decide which findings are excused and which are errors.
struct Circumstances {
    config::Debt debt;
    RenameFinder renames = [](const Strings&) { return PathHistory{}; };
    /// As `YYYY-MM-DD`.
    std::string today;
    bool strict = false;
};

coverage::Snapshot snapshot_of(Revision& revision);

/// Matches one revision's waivers and debt (its recorded list of unmeasured code) against its files, to decide which
/// findings are excused.
class Decisions {
public:
    /// The first four arguments must outlive this object. Callbacks left unset in `questions` get defaults that suit a
    /// run with no base revision.
    Decisions(const coverage::Snapshot& snapshot, settle::Waivers& waivers, const config::Debt& debt,
              const settle::AbsentFunctions& absent, coverage::PathTest is_held, const Circumstances& circumstances,
              settle::RecordedDebt::Questions questions = {});
    Decisions(const Decisions&) = delete;
    Decisions& operator=(const Decisions&) = delete;

    const settle::Excuses& excuses() const { return excuses_; }

private:
    settle::RecordedDebt::Questions completed(settle::RecordedDebt::Questions questions,
                                              const Circumstances& circumstances);

    coverage::Inventory inventory_;
    settle::RecordedDebt debt_;
    settle::Excuses excuses_;
};

}  // namespace covscope::audit
