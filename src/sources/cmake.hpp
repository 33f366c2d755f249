#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace covscope::sources {

struct CmakeArgument {
    /// Without its quotes, brackets and escapes. Variables are not replaced.
    std::string text;
    /// As it is written.
    std::string raw;
    int line = 0;
    /// No space or comment separates it from the previous argument, as with a parenthesis and its neighbours.
    bool adjoins = false;
    /// It is written as `[[text]]`, so it holds no variables and is no list.
    bool is_bracketed = false;
};

struct CmakeCommand {
    /// In lower case.
    std::string name;
    /// An inner parenthesis counts as an argument.
    std::vector<CmakeArgument> arguments;
    int line = 0;

    /// The text of each argument.
    Strings words() const;
};

/// The commands of a CMake script. Text that is not a command is skipped, since syntax errors are for CMake to report.
std::vector<CmakeCommand> parse_cmake(std::string_view text);

}  // namespace covscope::sources
