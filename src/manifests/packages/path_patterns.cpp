#include "manifests/packages/path_patterns.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::manifests {

void PathPatterns::add(std::string_view pattern, const Location& origin) {
    const bool negated = pattern.starts_with('!');
    const std::string normal = normal_path("./" + std::string(pattern.substr(negated ? 1 : 0)));
    const std::string top = normal.substr(0, normal.find('/'));
    try {
        patterns_.push_back({Glob(normal.empty() ? "**" : normal), !negated, has_wildcard(top) ? "" : top});
    } catch (const Error& error) {
        throw Error(origin, error.what());
    }
}

PathPatterns::Match PathPatterns::last_match(std::string_view path, bool with_folders) const {
    const auto found = std::find_if(patterns_.rbegin(), patterns_.rend(), [&](const Pattern& pattern) {
        for (std::string_view part = path; !part.empty() && part != "/" && part.starts_with(pattern.top);
             part = with_folders ? parent_of(part) : "") {
            if (pattern.glob.matches(part)) {
                return true;
            }
        }
        return false;
    });
    return found == patterns_.rend() ? Match::none
           : !found->admits          ? Match::negated
           : found->top.empty()      ? Match::covered
                                     : Match::named;
}

Strings PathPatterns::named_tops() const {
    return mapped(those_that(patterns_, [](const Pattern& one) { return one.admits && !one.top.empty(); }),
                  &Pattern::top);
}

}  // namespace covscope::manifests
