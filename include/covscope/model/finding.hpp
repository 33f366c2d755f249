#pragma once

#include <string>
#include <vector>

#include "covscope/base/error.hpp"
#include "covscope/model/rules.hpp"

namespace covscope {

struct SourceLine {
    int number = 0;
    std::string text;
};

/// What is wrong, why, and how to mend it. Each text is one line of plain text; writers escape it.
struct Finding {
    Rule rule;
    Level level = info(rule).level;
    /// Stands on its own, so it names its subject. No capital at the start and no full stop.
    std::string message;
    Location where;
    std::string component;
    std::string name;  ///< Of a function, test or benchmark.
    std::string cause;
    std::string fix;
    /// The filter entry that the cause names, as a `filter` waiver spells it.
    std::string filter;
    /// Of a function or a run of lines that starts at `where`. Otherwise 0.
    int last_line = 0;
    /// The first of those lines.
    std::vector<SourceLine> source;
    bool is_waived = false;
};

using Findings = std::vector<Finding>;

/// Why something happened, and what to do about it.
struct Cause {
    std::string why;
    std::string fix;
    /// The exclusion that does it, if one does.
    std::string filter;
};

Finding finding_for(const Error& error);

}  // namespace covscope
