#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace covscope::manifests::cmake {

struct Command {
    /// In lower case.
    std::string name;
    /// Without their quotes. Variables are not replaced.
    Strings arguments;
    int line = 0;
};

/// The commands of a CMake script. CMake is the judge of its syntax, so whatever is no command is skipped.
std::vector<Command> parse_script(std::string_view text);

}  // namespace covscope::manifests::cmake
