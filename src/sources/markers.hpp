#pragma once

#include <string_view>

namespace covscope::sources {

/// What a comment tells coverage tools to leave out.
enum class Marker {
    none,
    file,
    start,
    stop,
    toggle,  ///< Starts a region, or stops the one that is open.
    line,
    this_statement,
    next_statement,
    line_or_next_statement,  ///< `line` if code comes before the comment on its line, otherwise `next_statement`.
};

Marker marker_in(std::string_view comment);

}  // namespace covscope::sources
