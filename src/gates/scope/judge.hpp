#pragma once

#include <functional>
#include <optional>
#include <string>

#include "gates/scope/causes.hpp"
#include "gates/scope/judgement.hpp"
#include "gates/scope/unowned.hpp"

namespace covscope::gates {

/// Gives a file its status. This is the heart of `check`; `release` and `explain` ask it too.
class Judge {
public:
    Judge(const Ownership& ownership, Causes& causes);

    /// A changed file at the base.
    struct Before {
        /// Gives nothing for a new file.
        std::function<std::optional<sources::SourceFacts>()> facts;
        /// Unset where there is no base. Then any function may have changed.
        std::function<std::string()> text;
    };
    /// With waivers applied. With no `before`, the file counts as unchanged, and all its functions are judged.
    Judgement judge(const std::string& path, const Before& before = {});

private:
    Judgement of_required(const std::string& path, const Owners& required, const Before& before);
    Judgement of_unrequired(const std::string& path, const Owners& owners, const Before& before);
    Judgement of_unmeasured(const std::string& path, const Owners& required);
    /// For a file of shipped components that are measured or not required, when it is in no report.
    Judgement of_missing(const std::string& path, const Owners& owners, const Before& before);
    /// Looks into a file that reports hold.
    Judgement of_held(const std::string& path, const Owners& owners, const Before& before, Judgement judgement);
    void waive_functions(const Component* owner, Judgement& judgement) const;
    Judgement with_waivers(const std::string& path, Judgement judgement) const;

    const Ownership& ownership_;
    const Scope& scope_;
    Causes& causes_;
    Unowned unowned_;
};

}  // namespace covscope::gates
