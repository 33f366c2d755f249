#pragma once

#include <string>

#include "covscope/model/finding.hpp"

namespace covscope {

struct Waiver {
    enum class Kind { component, path, test, filter };

    Kind kind = Kind::component;
    /// What is waived, depending on `kind`: a component's name or manifest, a glob of paths, a glob of test names, or a
    /// filter entry.
    std::string subject;
    /// For a path waiver: if set, only this function of the file is waived. The name is spelled as in findings.
    std::string function;
    std::string reason;
    /// The last day on which the waiver applies, as `YYYY-MM-DD`; empty if it never expires.
    std::string until;
    Location where;
    /// For a path waiver: globs of the files that are excepted from it.
    Strings except;
    /// The waiver comes from a file named by `extends`, which other repositories may share.
    bool is_inherited = false;
};

/// Names the waiver for use in a message, as in "the waiver for component Differ".
std::string describe(const Waiver& waiver);

/// Makes a finding about the waiver itself, located at the line that declares the waiver.
Finding finding_about(const Waiver& waiver, Rule rule, std::string message, Cause cause);

}  // namespace covscope
