#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

#include "gates/scope/judgement.hpp"

namespace covscope::gates {

/// Judges the files that belong to no component.
class Unowned {
public:
    explicit Unowned(const Scope& scope);

    Judgement judge(const std::string& path);

private:
    Judgement of_stray_code(const std::string& path);
    Cause cause_for(const std::string& path) const;
    /// Whether a shipped component or a report has a file of this family of languages.
    bool is_used(std::string_view family);

    const Scope& scope_;
    /// The component in whose folders a file lies that does not ship, or that its manifest leaves out.
    std::unordered_map<std::string_view, const Component*> holders_;
    std::optional<std::set<std::string_view>> families_used_;
};

}  // namespace covscope::gates
