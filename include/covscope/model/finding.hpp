#pragma once

#include <memory>
#include <string>
#include <vector>

#include "covscope/base/error.hpp"
#include "covscope/base/strings.hpp"
#include "covscope/model/rules.hpp"

namespace covscope {

struct SourceLine {
    int number = 0;
    std::string text;
};

/// What a finding is about. Waivers match subjects, so a waiver means the same for every rule.
struct Subject {
    /// `run` is the run as a whole, which no waiver covers.
    enum class Kind { run, component, path, function, filter_entry, test };

    Kind kind = Kind::run;
    /// The component itself, or the one that should have measured the path or function.
    std::string component;
    std::string manifest;
    /// The file, or the file of the function.
    std::string path;
    /// Of a function or test.
    std::string name;
    /// The filter entries that drop it.
    Strings filter_entries;
    /// Each name by which a `test` waiver may cover it.
    Strings test_names;
    /// In `check`: the change neither adds nor edits it.
    bool is_untouched = false;
    /// In `check`: what it was at the base, if it had to be measured there.
    std::shared_ptr<const Subject> at_base;
};

struct Grouping;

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
    Subject subject;
    /// Null for a finding that always stands alone.
    std::shared_ptr<const Grouping> grouping;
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

/// The fix of every `scope-narrowed`.
inline constexpr const char* have_it_reviewed = "have a reviewer agree to it; the warning ends once it is merged";

Finding finding_for(const Error& error);

}  // namespace covscope
