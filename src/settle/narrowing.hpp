#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "settle/debt.hpp"
#include "settle/waivers.hpp"

// Reports `scope-narrowed` when a change adds or extends a waiver, or records more debt.
namespace covscope::settle {

/// An index of one revision's waivers, for comparison with another revision's. `standing_of` classifies a waiver from
/// the other revision: `allowed` if an indexed waiver already permits as much, `extended` if it lasts longer or covers
/// more than the matching indexed waiver, and `added` if there is no match.
class KnownWaivers {
public:
    explicit KnownWaivers(const std::vector<Waiver>& waivers);

    enum class Standing { allowed, extended, added };
    Standing standing_of(const Waiver& waiver) const;

private:
    std::multimap<std::tuple<Waiver::Kind, std::string_view, std::string_view>, const Waiver*> by_subject_;
};

/// A finding for each waiver that the change adds or extends. If `for_tests` is true, only test waivers are compared.
/// Otherwise only the other kinds are.
Findings new_waivers(const std::vector<Waiver>& now, const std::vector<Waiver>& at_base, bool for_tests);

/// Returns a finding if the debt file lists more unmeasured code than at the base, and another if the file expires
/// later than it did. `at_base` is the base's debt file, with its paths matched to the working tree's files.
Findings new_debt(const config::Debt& now, RecordedDebt& at_base);

/// Whether the change takes away a waiver or a record of debt, or narrows one.
bool withdraws_excuses(const config::Config& now, const config::Config& at_base, const config::Debt& debt,
                       const config::Debt& debt_at_base);

}  // namespace covscope::settle
