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
    /// The arguments of the other side. Their files are left out when this side's folders and globs are expanded.
    /// Otherwise the other side would be compared with itself, and nothing would ever be missing.
    Strings reference;
    /// The error message to give when the user names a file whose format this side does not accept.
    std::string_view unknown;
    /// Whether the arguments come from `covscope.toml`. If so, they are relative to the root, and their folders and
    /// globs skip tracked files and caches.
    bool is_configured = false;
};

/// A callback that reads one input, given the file, its path for messages, and its text. It returns false if it does
/// not accept the file's format.
using InputTaker = std::function<bool(const io::InputFile& file, const std::string& shown, std::string_view text)>;

/// Calls `take` for each file that the arguments match, skipping identical copies. If an argument yields no accepted
/// file, the result lists that argument with the reason. When `take` refuses a file, the file is skipped if it was
/// found in a folder. Otherwise Error is thrown.
std::vector<std::pair<std::string, Cause>> read_side(Workspace& workspace, const SideArguments& side,
                                                     const InputTaker& take);

}  // namespace covscope::audit
