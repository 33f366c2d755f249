#include "filters/foreign_regex.hpp"

#include <array>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "base/lists.hpp"

namespace covscope::filters {

bool has_foreign_syntax(std::string_view expression) {
    // This error code is written as a number, since PCRE2 10.43 returns it but only later versions name it.
    constexpr int variable_lookbehind_too_long = 200;
    constexpr std::array foreign{PCRE2_ERROR_LOOKBEHIND_NOT_FIXED_LENGTH, PCRE2_ERROR_LOOKBEHIND_TOO_COMPLICATED,
                                 PCRE2_ERROR_LOOKBEHIND_TOO_LONG,         variable_lookbehind_too_long,
                                 PCRE2_ERROR_CLASS_INVALID_RANGE,         PCRE2_ERROR_UNSUPPORTED_ESCAPE_SEQUENCE};
    int error = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code_free(
        pcre2_compile(reinterpret_cast<PCRE2_SPTR>(expression.data()), expression.size(), 0, &error, &offset, nullptr));
    return has(foreign, error);
}

}  // namespace covscope::filters
