#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "audit/workspace.hpp"
#include "io/inputs.hpp"

namespace covscope::audit {

/// One side of a comparison, as the command line names it.
struct SideArguments {
    Strings arguments;
    /// The arguments that name what it is compared with. A folder or glob of this side does not take in their files,
    /// which would hide every missing item.
    Strings reference;
    /// What to say of a file of another kind that was named outright.
    std::string_view unknown;
    /// The arguments are from `covscope.toml`. They start at the root, and pass over tracked files and caches.
    bool is_configured = false;
};

/// Takes a file, its path as output shows it, and its text. Gives false for a file of another kind.
using InputTaker = std::function<bool(const io::InputFile& file, const std::string& shown, std::string_view text)>;

/// Offers each distinct file to `take`, and returns the arguments of which it took none, each with the reason.
/// Throws Error when `take` refuses a file that did not merely lie in a named folder.
std::vector<std::pair<std::string, Cause>> read_side(Workspace& workspace, const SideArguments& side,
                                                     const InputTaker& take);

}  // namespace covscope::audit
