#pragma once

#include <functional>
#include <string>

#include "settle/debt.hpp"
#include "settle/waivers.hpp"

namespace covscope::settle {

/// What excuses a subject or a finding: waivers, or an entry in the debt file. Converts to false if there is no excuse.
struct Excuse {
    Waivers::Positions waivers;
    bool is_recorded = false;

    explicit operator bool() const { return is_recorded || !waivers.empty(); }
};

/// The waivers and the debt of one revision, for the commands that judge coverage.
class Excuses {
public:
    /// All three arguments must outlive this.
    Excuses(Waivers& waivers, RecordedDebt& debt, coverage::Inventory& inventory)
        : waivers_(waivers),
          debt_(debt),
          inventory_(inventory),
          has_filter_waivers_(waivers.any_of(Waiver::Kind::filter)) {}

    Waivers& waivers() const { return waivers_; }
    RecordedDebt& debt() const { return debt_; }
    coverage::Inventory& inventory() const { return inventory_; }

    /// What excuses the subject's absence from the reports. A component is also excused if all its files are.
    Excuse for_absence(const Subject& subject) const;
    /// What excuses the absence of all the component's code. A file for which `is_set_aside` returns true needs no
    /// excuse.
    Excuse for_all_code(const Subject& component, const coverage::PathTest& is_set_aside) const;
    Excuse for_finding(const Finding& finding) const;
    /// The waivers that cover the subject itself, including those for the filter entries that drop it.
    Waivers::Positions waivers_for(const Subject& subject) const;

    /// Marks the excuse's waivers as needed, and returns a description of the excuse for a message. Returns "" if there
    /// is no excuse.
    std::string use(const Excuse& excuse) const;
    /// Whether there is required code and all of it is excused, so that no change could fail.
    bool cover_everything() const;

private:
    Waivers& waivers_;
    RecordedDebt& debt_;
    coverage::Inventory& inventory_;
    bool has_filter_waivers_;
};

}  // namespace covscope::settle
