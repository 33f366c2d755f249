#pragma once

#include <string>

namespace covscope::audit {

/// What the file at this real path is, if an output must not replace it: "a coverage report". Otherwise nothing.
/// It goes by content, since a run may fail before it has found its inputs, and must write its outputs even then.
std::string worth_keeping(const std::string& path);

}  // namespace covscope::audit
