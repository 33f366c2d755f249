#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "gates/scope/judgement.hpp"

namespace covscope::gates {

/// Judges the files that belong to no component.
class Unowned {
public:
    explicit Unowned(const Scope& scope) : scope_(scope) {}

    Judgement judge(const std::string& path);

private:
    Judgement of_stray_code(const std::string& path);
    Cause cause_for(const std::string& path) const;
    /// Whether a shipped component or a report has a file of this family of languages.
    bool is_used(std::string_view family);

    const Scope& scope_;
    std::optional<std::set<std::string_view>> families_used_;
};

}  // namespace covscope::gates
