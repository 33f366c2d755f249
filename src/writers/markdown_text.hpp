#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Escapes text from users for Markdown, so that it cannot become markup, a link, a mention or a reference to an issue.
namespace covscope::writers {

std::string backticks_longer_than_any_in(std::string_view text, std::size_t least);
/// Escapes the text as one line of Markdown. Each word that is not plain prose is put in a code span.
std::string markdown_text(std::string_view text);
/// The whole of a name, such as a path, in one code span.
std::string markdown_code(std::string_view name);

}  // namespace covscope::writers
