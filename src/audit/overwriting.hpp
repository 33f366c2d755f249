#pragma once

#include <string>

namespace covscope::audit {

/// Guards against overwriting an input with an output. If the file at this real path must be kept, returns a
/// description such as "a coverage report", and otherwise "". It examines the file itself and not the run's list of
/// inputs, since a run that fails before finding its inputs must still write its outputs.
std::string worth_keeping(const std::string& path);

}  // namespace covscope::audit
