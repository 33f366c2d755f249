#pragma once

#include <string>

namespace covscope::audit {

/// If an output must not replace the file at this real path, what the file is, such as "a coverage report". Otherwise
/// "". It goes by content, since a run may fail before it has found its inputs, and must write its outputs even then.
std::string worth_keeping(const std::string& path);

}  // namespace covscope::audit
