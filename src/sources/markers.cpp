#include "sources/markers.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/regex.hpp"

namespace covscope::sources {

Marker marker_in(std::string_view comment) {
    using enum Marker;
    static const Regex may_be_marker = Regex::hot(R"(_EXCL_|[Ii]gnore|node:coverage|(?i)no\s*cov)");
    // The first pattern that matches decides. "8 ignore" matches both `c8 ignore` and `v8 ignore`.
    static const std::vector<std::pair<Regex, Marker>> markers{
        {Regex("(istanbul|8) ignore file|coverage[:-]ignore-file"), file},
        {Regex("_EXCL_START|8 ignore start|node:coverage disable|coverage[:-]ignore-start|@codeCoverageIgnoreStart"),
         start},
        {Regex("_EXCL_STOP|8 ignore (stop|end)|node:coverage "
               "enable|coverage[:-]ignore-(stop|end)|@codeCoverageIgnoreEnd"),
         stop},
        {Regex(R"(^#\s*:nocov:)"), toggle},
        {Regex("_EXCL_LINE|coverage:ignore-line"), line},
        {Regex(R"(GCOVR_EXCL_FUNCTION|(pragma|PRAGMA)[:\s]?\s*(no|NO)\s*(cover|COVER))"), this_statement},
        {Regex("(istanbul|8|node:coverage) ignore (next|if|else)|deno-coverage-ignore"), next_statement},
        {Regex(R"(@codeCoverageIgnore\b)"), line_or_next_statement},
    };
    if (!may_be_marker.search(comment)) {
        return none;
    }
    const auto found = std::ranges::find_if(markers, [&](const auto& entry) { return entry.first.search(comment); });
    return found == markers.end() ? none : found->second;
}

}  // namespace covscope::sources
