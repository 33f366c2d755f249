#pragma once

#include <string>
#include <vector>

namespace covscope {

using Strings = std::vector<std::string>;

}  // namespace covscope
