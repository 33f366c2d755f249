#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Users' text in Markdown, where it must not become markup, a link, a mention or a reference to an issue.
namespace covscope::writers {

std::string backticks_longer_than_any_in(std::string_view text, std::size_t least);
/// One line. Each word that is not plainly prose is in a code span.
std::string markdown_text(std::string_view text);
/// The whole of a name, such as a path, in one code span.
std::string markdown_code(std::string_view name);

}  // namespace covscope::writers
