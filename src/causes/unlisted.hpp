#pragma once

#include <optional>
#include <string>

#include "covscope/model/finding.hpp"
#include "sources/outline.hpp"

namespace covscope::causes {

/// Whether the file's language has kinds of function that its coverage tool leaves out of reports, such as Kotlin's
/// `reified` functions.
bool may_be_unlistable(const std::string& path);

/// If the function's declaration shows why the coverage tool leaves it out of reports, returns that cause. `text` is
/// the text of the whole file.
std::optional<Cause> why_unlistable(const std::string& path, const std::string& text,
                                    const sources::Function& function);

}  // namespace covscope::causes
