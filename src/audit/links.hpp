#pragma once

#include <functional>
#include <string>

#include "model/tree.hpp"

namespace covscope::audit {

/// Gives the file that a path of the working tree leads to, and all the symbolic links to that; or nothing if no link
/// is involved. It looks for links when it is first called.
std::function<Strings(const std::string& path)> link_finder(const std::string& root, const Tree& tree);

}  // namespace covscope::audit
