#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "gates/scope/collectors.hpp"
#include "sources/outline.hpp"

namespace covscope::gates {

/// The cause where nothing points to one.
inline constexpr std::string_view unknown_cause = "unknown";

/// The most likely reason why something is in no report.
class Causes {
public:
    explicit Causes(const Ownership& ownership);

    const Cause& of_component(const Component& component);
    Cause of_file(const Component& owner, const std::string& path);
    /// `owner` may be null. A new function is one that the base did not have.
    Cause of_function(const Component* owner, const std::string& path, const std::string& text,
                      const sources::Function& function, bool is_new);
    /// The marks that the collectors' settings define for the source.
    Marks marks_on(const Component& owner, const std::string& path) const;

private:
    Cause find_for(const Component& component);
    /// What a report says of a class that it skipped, or with no `type` of the whole assembly.
    std::optional<Cause> skipped(const Component& component, std::string_view type) const;
    std::optional<Cause> dropped_by_attribute(const Component& owner, const std::string& path, const std::string& text,
                                              const sources::Function& function) const;
    std::optional<Cause> misplaced(const Component& component) const;

    const Ownership& ownership_;
    std::unordered_map<const Component*, Cause> known_;
    CollectorCauses collectors_;
    /// By assembly key and simple type name.
    std::map<std::pair<std::string, std::string_view>, Cause> skips_;
    /// One path that fits no file, for each module and for each lower-case file name.
    std::unordered_map<std::string, const Mention*> stray_by_module_;
    std::unordered_map<std::string, const Mention*> stray_by_name_;
};

Cause near_miss_cause(const std::string& file, const NearMiss& miss, const Evidence& evidence);
Cause ambiguity_cause(const Evidence& evidence, const Ambiguity& ambiguity);

}  // namespace covscope::gates
