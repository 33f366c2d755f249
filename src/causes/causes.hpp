#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "causes/collectors.hpp"
#include "sources/outline.hpp"

namespace covscope::causes {

/// Finds the most likely reason why something is in no report. `Cause::why` is empty if nothing points to a reason.
class Causes {
public:
    explicit Causes(const coverage::Ownership& ownership);

    const Cause& of_component(const Component& component);
    Cause of_file(const Component& owner, const std::string& path);
    /// `owner` may be null, and `text` is the file's text. `is_new` means that the base did not have the function.
    Cause of_function(const Component* owner, const std::string& path, const std::string& text,
                      const sources::Function& function, bool is_new);

private:
    struct SkipCause {
        Cause cause;
        /// The collector's own filter caused the skip.
        bool is_by_filter = false;
    };

    Cause find_for(const Component& component);
    /// What a report says about skipping this class or, if `type` is empty, the whole assembly. Null if it says
    /// nothing.
    const SkipCause* skipped(const Component& component, std::string_view type) const;
    std::optional<Cause> misplaced(const Component& component) const;

    const coverage::Ownership& ownership_;
    std::unordered_map<const Component*, Cause> known_;
    CollectorCauses collectors_;
    /// By assembly key and simple type name.
    std::map<std::pair<std::string, std::string_view>, SkipCause> skips_;
    /// Examples of report paths that map to no repository file: one for each module, and one for each lower-case file
    /// name.
    std::unordered_map<std::string, const Mention*> stray_by_module_;
    std::unordered_map<std::string, const Mention*> stray_by_name_;
};

Cause near_miss_cause(const std::string& file, const NearMiss& miss, const Evidence& evidence);
Cause ambiguity_cause(const Evidence& evidence, const Ambiguity& ambiguity);

}  // namespace covscope::causes
