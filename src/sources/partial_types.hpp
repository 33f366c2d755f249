#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

// An attribute on one part of a partial type applies to its parts in other files too.
namespace covscope::sources {

/// The full names of the partial types that the file marks `ExcludeFromCodeCoverage`.
Strings excluded_partial_types(const std::string& path, std::string_view text);
/// Whether the file has code, and excluding `partial_types` from coverage would exclude all of that code.
bool has_code_only_in(const std::string& path, std::string_view text, const Strings& partial_types,
                      const Strings& frameworks = {});

}  // namespace covscope::sources
