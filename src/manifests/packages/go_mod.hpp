#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace covscope::manifests {

/// One directive of a go.mod or go.work. In a block such as `require (...)`, each line is a separate directive.
struct GoDirective {
    std::string verb;
    std::string argument;
    int line = 0;
};

/// Throws Error for a line that is no directive, and for a block that never ends.
std::vector<GoDirective> parse_go_directives(const std::string& path, std::string_view text);

}  // namespace covscope::manifests
