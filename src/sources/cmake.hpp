#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace covscope::sources {

struct CmakeArgument {
    /// The argument without its quotes, brackets and escapes. Variables are not expanded.
    std::string text;
    /// The argument exactly as the script spells it.
    std::string raw;
    int line = 0;
    /// True if no space or comment separates this argument from the previous one, as with `(` and `A` in `if((A))`.
    bool adjoins = false;
    /// True if the argument is written as `[[text]]`, in which CMake neither expands variables nor splits a list.
    bool is_bracketed = false;
};

struct CmakeCommand {
    /// In lower case.
    std::string name;
    /// Each nested parenthesis, as in `if((A OR B) AND C)`, counts as an argument of its own.
    std::vector<CmakeArgument> arguments;
    int line = 0;

    /// The text of each argument.
    Strings words() const;
};

/// The commands of a CMake script. Text that is not a command is skipped, since syntax errors are for CMake to report.
std::vector<CmakeCommand> parse_cmake(std::string_view text);

}  // namespace covscope::sources
