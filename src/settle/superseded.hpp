#pragma once

#include <map>
#include <string>
#include <utility>

#include "covscope/model/finding.hpp"

namespace covscope::settle {

/// Detects the redundant findings, which only repeat what another finding says. A waived finding can make only other
/// waived findings redundant, so that it never hides a real failure.
class Superseding {
public:
    /// Add every finding, with its final level, before calling `drops`.
    void add(const Finding& finding);
    bool drops(const Finding& finding) const;

private:
    /// A fact that one finding states, and that makes certain other findings redundant.
    enum class Point { file_is_unmeasured, file_left_the_gate, file_fails, component_is_absent, scope_is_broken };

    bool is_made(Point point, const std::string& key, const Finding& finding) const;

    /// The facts that the added findings state, keyed by the fact and its path or component. The value is true if at
    /// least one finding that states the fact is not waived.
    std::map<std::pair<Point, std::string>, bool> points_;
};

/// Whether the finding is an error which shows that some changed code has no trustworthy report.
bool breaks_scope(const Finding& finding);

}  // namespace covscope::settle
