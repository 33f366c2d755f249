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

/// What a finding is about. Waivers match subjects, not rules, so a waiver for a file applies whichever rule reports
/// that file.
struct Subject {
    /// `run` means the whole run. No waiver can cover such a finding.
    enum class Kind { run, component, path, function, filter_entry, test };

    Kind kind = Kind::run;
    /// The component that the finding is about, or the one that owns the path or function.
    std::string component;
    std::string manifest;
    /// The file that the finding is about, or the file that holds the function.
    std::string path;
    /// The name of the function or test.
    std::string name;
    /// The coverage filter entries that exclude the subject.
    Strings filter_entries;
    /// Every name by which a `test` waiver may match the subject.
    Strings test_names;
    /// In `check`: the change neither adds nor edits the subject.
    bool is_untouched = false;
    /// In `check`: this subject as it was in the base revision. Null unless the base required coverage for it.
    std::shared_ptr<const Subject> at_base;
};

struct Grouping;

/// What is wrong, why, and how to fix it. Each string is one line of plain text, which the writers escape.
struct Finding {
    Rule rule;
    Level level = info(rule).level;
    /// The message names its subject, so that it makes sense without the other fields. It has no initial capital or
    /// full stop.
    std::string message;
    Location where;
    std::string component;
    std::string name;  ///< The name of the function, test or benchmark.
    std::string cause;
    std::string fix;
    /// The filter entry that `cause` mentions, spelled as in a `filter` waiver.
    std::string filter;
    /// The last line of the function or range of lines that starts at `where`. It is 0 for other findings.
    int last_line = 0;
    /// The source text of the first few lines of that range.
    std::vector<SourceLine> source;
    Subject subject;
    /// How to show this finding together with similar ones. Null if it is always shown alone.
    std::shared_ptr<const Grouping> grouping;
    bool is_waived = false;
};

using Findings = std::vector<Finding>;

/// Why something happened, and what to do about it.
struct Cause {
    std::string why;
    std::string fix;
    /// The filter's exclusion entry that is responsible, if any.
    std::string filter;
};

/// The `fix` text of every `scope-narrowed` finding.
inline constexpr const char* have_it_reviewed = "have a reviewer agree to it; the warning ends once it is merged";

Finding finding_for(const Error& error);

}  // namespace covscope
