#pragma once

#include <map>
#include <string>
#include <utility>

#include "covscope/model/finding.hpp"

namespace covscope::settle {

/// Finds the findings that only repeat what another says. An excused finding supersedes only excused ones.
class Superseding {
public:
    /// Add every finding, with its final level, before calling `drops`.
    void add(const Finding& finding);
    bool drops(const Finding& finding) const;

private:
    /// What a finding says that others may repeat.
    enum class Point { file_is_unmeasured, file_left_the_gate, file_fails, component_is_absent, scope_is_broken };

    bool is_made(Point point, const std::string& key, const Finding& finding) const;

    /// The points made about each path or component. The value is true if an unexcused finding makes the point.
    std::map<std::pair<Point, std::string>, bool> points_;
};

/// Whether the finding is an error which shows that some changed code has no trustworthy report.
bool breaks_scope(const Finding& finding);

}  // namespace covscope::settle
