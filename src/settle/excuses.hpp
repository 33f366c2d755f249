#pragma once

#include <functional>
#include <string>

#include "settle/debt.hpp"
#include "settle/waivers.hpp"

namespace covscope::settle {

/// The reason why some code may stay unmeasured without failing the run: waivers, or an entry in the debt file.
/// Converts to false if there is neither.
struct Excuse {
    Waivers::Positions waivers;
    bool is_recorded = false;

    explicit operator bool() const { return is_recorded || !waivers.empty(); }
};

/// The waivers and the debt of one revision, for the commands that judge coverage.
class Excuses {
public:
    /// All three arguments must outlive this object.
    Excuses(Waivers& waivers, RecordedDebt& debt, coverage::Inventory& inventory)
        : waivers_(waivers),
          debt_(debt),
          inventory_(inventory),
          has_filter_waivers_(waivers.any_of(Waiver::Kind::filter)) {}

    Waivers& waivers() const { return waivers_; }
    RecordedDebt& debt() const { return debt_; }
    coverage::Inventory& inventory() const { return inventory_; }

    /// The waivers or debt that allow the subject (a component, file or function) to be missing from the reports. A
    /// component is also covered if all its files are.
    Excuse for_absence(const Subject& subject) const;
    /// The waivers or debt that allow all the component's files to be missing from the reports. The result is empty if
    /// any file is not covered. A file need not be covered if `is_set_aside` returns true for it.
    Excuse for_all_code(const Subject& component, const coverage::PathTest& is_set_aside) const;
    Excuse for_finding(const Finding& finding) const;
    /// The waivers that cover the subject directly, and the waivers for any filter entry that drops it.
    Waivers::Positions waivers_for(const Subject& subject) const;

    /// Marks the excuse's waivers as needed, and returns a description of the excuse for a message. Returns "" if there
    /// is no excuse.
    std::string use(const Excuse& excuse) const;
    /// Whether there is required code, and waivers or debt cover all of it, so that no change could fail the check.
    bool cover_everything() const;

private:
    Waivers& waivers_;
    RecordedDebt& debt_;
    coverage::Inventory& inventory_;
    bool has_filter_waivers_;
};

}  // namespace covscope::settle
