#pragma once

#include <string_view>

namespace covscope::filters {

/// Whether PCRE2 rejects the expression because of syntax that is valid in .NET, JavaScript or Python.
bool has_foreign_syntax(std::string_view expression);

}  // namespace covscope::filters
