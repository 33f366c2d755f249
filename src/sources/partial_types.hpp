#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

// An attribute on one part of a partial type holds for its parts in other files too.
namespace covscope::sources {

/// The full names of the partial types that the file marks `ExcludeFromCodeCoverage`.
Strings excluded_partial_types(const std::string& path, std::string_view text);
/// Whether the file holds code, and all of it is excluded if these partial types are.
bool has_code_only_in(const std::string& path, std::string_view text, const Strings& partial_types,
                      const Strings& frameworks = {});

}  // namespace covscope::sources
