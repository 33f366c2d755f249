#include <cstddef>
#include <string_view>

#include "base/regex.hpp"
#include "definitions/languages/languages.hpp"

namespace covscope::definitions {
namespace {

/// `${name}` is known only when CMake runs.
std::string with_variables_open(std::string_view argument) {
    std::string name;
    int depth = 0;
    for (std::size_t i = 0; i < argument.size(); ++i) {
        if (argument.substr(i, 2) == "${" && depth++ == 0) {
            name += '*';
        } else if (depth == 0) {
            name += argument[i];
        } else if (argument[i] == '}') {
            --depth;
        }
    }
    return name;
}

}  // namespace

// `add_test`, and the functions that projects wrap it in, take the test's name first.
void outline_cmake(const std::string& path, std::string_view text, Outline& outline) {
    static const Regex call(R"(^[ \t]*(\w*test\w*)[ \t]*\(\s*(?:NAME\s+)?"?([^\s")]+))", true);
    constexpr std::size_t longest_call_start = 400;
    int line = 0;
    for (const std::string_view content : lines_of(text)) {
        ++line;
        const auto start = static_cast<std::size_t>(content.data() - text.data());
        const auto parts = call.groups(text.substr(start, longest_call_start));
        if (parts && !one_of(lower((*parts)[1]), {"set_tests_properties", "gtest_discover_tests", "gtest_add_tests"})) {
            outline.push_back({.where = {path, line}, .name = with_variables_open((*parts)[2])});
        }
    }
}

}  // namespace covscope::definitions
