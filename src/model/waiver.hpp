#pragma once

#include <string>

#include "covscope/base/error.hpp"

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
};

}  // namespace covscope
