#pragma once

#include <optional>
#include <string>

#include "covscope/model/finding.hpp"
#include "sources/outline.hpp"

namespace covscope::causes {

/// Whether the file's language has kinds of function for which its collector lists no line.
bool may_be_unlistable(const std::string& path);

/// Why the language's collector lists no line of this function, where its declaration shows that. `text` is the file's.
std::optional<Cause> why_unlistable(const std::string& path, const std::string& text,
                                    const sources::Function& function);

}  // namespace covscope::causes
