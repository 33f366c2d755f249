#pragma once

#include <functional>
#include <string>

#include "settle/debt.hpp"
#include "settle/waivers.hpp"

namespace covscope::settle {

/// What excuses a subject or a finding. With neither, nothing does.
struct Excuse {
    Waivers::Positions waivers;
    bool is_recorded = false;

    explicit operator bool() const { return is_recorded || !waivers.empty(); }
};

/// The waivers and the debt of one revision, for the commands that judge coverage.
class Excuses {
public:
    /// All three must outlive it.
    Excuses(Waivers& waivers, RecordedDebt& debt, coverage::Inventory& inventory)
        : waivers_(waivers),
          debt_(debt),
          inventory_(inventory),
          has_filter_waivers_(waivers.any_of(Waiver::Kind::filter)) {}

    Waivers& waivers() const { return waivers_; }
    RecordedDebt& debt() const { return debt_; }
    coverage::Inventory& inventory() const { return inventory_; }

    /// For the subject's being in no report. A component's absence is also excused if that of all its code is.
    Excuse for_absence(const Subject& subject) const;
    /// For the absence of all the component's code, apart from the files that `is_set_aside` accepts.
    Excuse for_all_code(const Subject& component, const coverage::PathTest& is_set_aside) const;
    Excuse for_finding(const Finding& finding) const;
    /// The waivers for the subject itself, the filter entries that drop it included.
    Waivers::Positions waivers_for(const Subject& subject) const;

    /// Counts its waivers as needed, and gives it in words for a message, or "".
    std::string use(const Excuse& excuse) const;
    /// Whether nothing is left that a change could fail on: there is required code, and all of it is excused.
    bool cover_everything() const;

private:
    Waivers& waivers_;
    RecordedDebt& debt_;
    coverage::Inventory& inventory_;
    bool has_filter_waivers_;
};

}  // namespace covscope::settle
