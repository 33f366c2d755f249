#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "causes/collectors.hpp"
#include "sources/outline.hpp"

namespace covscope::causes {

/// The most likely reason why something is in no report. Each gives nothing in `why` where nothing points to one.
class Causes {
public:
    explicit Causes(const coverage::Ownership& ownership);

    const Cause& of_component(const Component& component);
    Cause of_file(const Component& owner, const std::string& path);
    /// `owner` may be null, and `text` is that of the file. A new function is one that the base did not have.
    Cause of_function(const Component* owner, const std::string& path, const std::string& text,
                      const sources::Function& function, bool is_new);

private:
    struct SkipCause {
        Cause cause;
        /// The collector's own filter is why.
        bool is_by_filter = false;
    };

    Cause find_for(const Component& component);
    /// What a report says of a class that it skipped, or with no `type` of the whole assembly.
    const SkipCause* skipped(const Component& component, std::string_view type) const;
    std::optional<Cause> misplaced(const Component& component) const;

    const coverage::Ownership& ownership_;
    std::unordered_map<const Component*, Cause> known_;
    CollectorCauses collectors_;
    /// By assembly key and simple type name.
    std::map<std::pair<std::string, std::string_view>, SkipCause> skips_;
    /// One path that fits no file, for each module and for each lower-case file name.
    std::unordered_map<std::string, const Mention*> stray_by_module_;
    std::unordered_map<std::string, const Mention*> stray_by_name_;
};

Cause near_miss_cause(const std::string& file, const NearMiss& miss, const Evidence& evidence);
Cause ambiguity_cause(const Evidence& evidence, const Ambiguity& ambiguity);

}  // namespace covscope::causes
