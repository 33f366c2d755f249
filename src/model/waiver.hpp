#pragma once

#include <string>

#include "covscope/model/finding.hpp"

namespace covscope {

struct Waiver {
    enum class Kind { component, path, test, filter };

    Kind kind = Kind::component;
    /// A component's name or manifest, a glob of paths or of test names, or a filter entry.
    std::string subject;
    /// With a path: the one function there that it covers, by the name that findings give.
    std::string function;
    std::string reason;
    /// The last day on which it holds, as `YYYY-MM-DD`; empty for no end.
    std::string until;
    Location where;
    /// With a path: the globs of the files that it does not cover after all.
    Strings except;
    /// It comes from a file that the configuration extends, which other repositories may share.
    bool is_inherited = false;
};

/// "the waiver for component Differ"
std::string describe(const Waiver& waiver);

/// A finding about the waiver itself, at its line.
Finding finding_about(const Waiver& waiver, Rule rule, std::string message, Cause cause);

}  // namespace covscope
