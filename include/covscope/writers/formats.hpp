#pragma once

#include <span>
#include <string>
#include <string_view>

#include "covscope/model/result.hpp"

// A writer turns a result into text and decides nothing. In every format, names from the result stay text: they never
// become markup, a command to a CI service or a terminal escape.
namespace covscope::writers {

struct Format {
    std::string_view name;
    std::string (*write)(const Result&);
};

std::span<const Format> all_formats();
/// Null when there is none.
const Format* format_named(std::string_view name);

std::string text(const Result& result);
std::string coloured_text(const Result& result);
std::string json(const Result& result);

/// Whether the result is a document, such as the man page, that must be printed with nothing around it.
bool is_document(const Result& result);

}  // namespace covscope::writers
