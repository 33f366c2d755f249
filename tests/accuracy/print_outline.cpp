// For each path on standard input, prints covscope's outline of that file as one line of JSON. The script
// tests/accuracy/outline runs this program.
#include <iostream>
#include <string>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "io/files.hpp"
#include "sources/outline.hpp"

namespace {

using namespace covscope;

std::string json_string(std::string_view text) {
    return '"' + replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "\n", " ") + '"';
}

std::string json_of(const sources::Outline& outline) {
    const Strings functions = mapped(outline.functions, [](const sources::Function& one) {
        return fmt::format("[{},{},{},{}]", one.lines.first, one.lines.last, json_string(one.name), one.excluded);
    });
    const Strings excluded =
        mapped(outline.excluded_lines, [](LineRange lines) { return fmt::format("[{},{}]", lines.first, lines.last); });
    return fmt::format(R"({{"unread":{},"line":{},"functions":[{}],"excluded":[{}],"statements":[{}]}})",
                       json_string(outline.unread), outline.unread_line, join(functions, ","), join(excluded, ","),
                       fmt::join(outline.statements, ","));
}

}  // namespace

int main() {
    for (std::string path; std::getline(std::cin, path);) {
        std::cout << json_of(sources::outline(path, io::read_text(path))) << '\n';
    }
}
