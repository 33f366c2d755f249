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
    /// The arguments of the other side. Their files are left out of this side's folders and globs, since they would
    /// hide every missing item.
    Strings reference;
    /// The error message for a file of another kind that the user named directly.
    std::string_view unknown;
    /// The arguments are from `covscope.toml`. They are relative to the root, and skip tracked files and caches.
    bool is_configured = false;
};

/// Takes a file, its path as output shows it, and its text. Returns false for a file of another kind.
using InputTaker = std::function<bool(const io::InputFile& file, const std::string& shown, std::string_view text)>;

/// Offers each distinct file to `take`. Returns the arguments that gave no accepted file, each with the reason. Throws
/// Error if `take` refuses a file that was not just found in a folder.
std::vector<std::pair<std::string, Cause>> read_side(Workspace& workspace, const SideArguments& side,
                                                     const InputTaker& take);

}  // namespace covscope::audit
