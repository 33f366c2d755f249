#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "settle/debt.hpp"
#include "settle/waivers.hpp"

// `scope-narrowed`, for what a change adds to the waivers and the debt.
namespace covscope::settle {

/// The waivers of one revision, indexed to tell whether they already allow all that a waiver of another revision does.
class KnownWaivers {
public:
    explicit KnownWaivers(const std::vector<Waiver>& waivers);

    enum class Standing { allowed, extended, added };
    Standing standing_of(const Waiver& waiver) const;

private:
    std::multimap<std::tuple<Waiver::Kind, std::string_view, std::string_view>, const Waiver*> by_subject_;
};

/// A finding for each waiver that the change adds or extends. It looks at the test waivers if `for_tests`, otherwise at
/// the rest.
Findings new_waivers(const std::vector<Waiver>& now, const std::vector<Waiver>& at_base, bool for_tests);

/// One finding if the debt records more than at the base, and one if it expires later. `at_base` is the base's debt
/// file, matched against the working tree.
Findings new_debt(const config::Debt& now, RecordedDebt& at_base);

/// Whether the change takes away a waiver or a record of debt, or narrows one.
bool withdraws_excuses(const config::Config& now, const config::Config& at_base, const config::Debt& debt,
                       const config::Debt& debt_at_base);

}  // namespace covscope::settle
