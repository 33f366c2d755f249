#pragma once

#include <map>
#include <string>
#include <utility>

#include "covscope/model/finding.hpp"

namespace covscope::settle {

/// Tells which findings say no more than another one does. An excused finding supersedes only excused ones.
class Superseding {
public:
    /// Give it every finding, with its final level, before asking.
    void add(const Finding& finding);
    bool drops(const Finding& finding) const;

private:
    /// What a finding says that others may repeat.
    enum class Point { file_is_unmeasured, file_left_the_gate, file_fails, component_is_absent, scope_is_broken };

    bool is_made(Point point, const std::string& key, const Finding& finding) const;

    /// For each point about a path or component: whether a finding that is not excused makes it.
    std::map<std::pair<Point, std::string>, bool> points_;
};

/// Whether the finding is an error which shows that some changed code has no trustworthy report.
bool breaks_scope(const Finding& finding);

}  // namespace covscope::settle
