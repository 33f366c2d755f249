#include "covscope/model/result.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace covscope {

void conclude(Result& result, bool strict) {
    std::optional<Failure> worst;
    for (Finding& finding : result.findings) {
        Failure carries = info(finding.rule).carries;
        if (strict && finding.level == Level::warning) {
            finding.level = Level::error;
            carries = Failure::fail;
        }
        if (finding.level == Level::error) {
            worst = std::min(worst.value_or(carries), carries);
        }
    }
    const std::optional<Checked> checked = Checked::of(result.checked);
    if (!checked && worst.value_or(Failure::fail) > Failure::empty) {
        result.findings.push_back({.rule = Rule::nothing_checked, .message = "there was nothing to check"});
        worst = Failure::empty;
    }
    for (Finding& finding : result.findings) {
        if (finding.level == Level::error && finding.fix.empty()) {
            const std::string_view remedy = info(finding.rule).remedy;
            finding.fix = lower(remedy.substr(0, 1)).append(remedy.substr(1, remedy.size() - 2));
        }
    }
    result.verdict = worst ? Verdict(*worst) : Verdict(*checked);
    std::ranges::stable_sort(result.findings, {}, &Finding::level);
}

std::string_view name_of(Status status) {
    constexpr std::array names{"not-measured", "waived",  "measured",  "no-code",    "uncertain",
                               "not-shipped",  "deleted", "submodule", "not-source", "out-of-scope"};
    return names[static_cast<std::size_t>(status)];
}

std::string_view name_of(Presence presence) {
    constexpr std::array names{"unknown", "measured", "unmeasured", "waived", "not-required", "out-of-scope"};
    return names[static_cast<std::size_t>(presence)];
}

}  // namespace covscope
