#pragma once

#include <string>
#include <string_view>

#include "covscope/model/result.hpp"

// The parts of the HTML page that have files of their own.
namespace covscope::writers {

/// Safe as an element's content and as an attribute's value in double quotes.
std::string html_text(std::string_view text);
/// A section that draws the components, or nothing when there are none.
std::string html_map(const Result& result);

}  // namespace covscope::writers
