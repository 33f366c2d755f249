#pragma once

#include <string_view>

namespace covscope::filters {

/// Whether PCRE2 rejects the expression for syntax that .NET, JavaScript or Python accept.
bool has_foreign_syntax(std::string_view expression);

}  // namespace covscope::filters
