#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "covscope/model/result.hpp"

// A writer turns a result into text and decides nothing. Every writer escapes the names in the result, so that a name
// can never act as markup, as a command to a CI service or as a terminal escape sequence.
namespace covscope::writers {

struct Format {
    std::string_view name;
    std::string (*write)(const Result&);
};

Strings format_names();
/// Null if no format has this name.
const Format* format_named(std::string_view name);

std::string text(const Result& result);
std::string coloured_text(const Result& result);
std::string json(const Result& result);
/// Short enough to fit a pull request comment.
std::string markdown(const Result& result);
std::string html(const Result& result);
std::string sarif(const Result& result);
std::string junit(const Result& result);
std::string github(const Result& result);
std::string azure(const Result& result);
std::string gitlab(const Result& result);
/// `Result::merged` as an lcov tracefile. Every line that ran has the hit count 1.
std::string lcov(const Result& result);
/// `Result::merged` as Cobertura XML.
std::string cobertura(const Result& result);

/// The Markdown to append to a GitHub step summary that already holds `used` bytes. It is shortened so that the summary
/// stays within GitHub's size limit.
std::string step_summary(const Result& result, std::size_t used);

/// Whether the result is a document, such as the man page, that must be printed with nothing around it.
bool is_document(const Result& result);

}  // namespace covscope::writers
