#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/glob.hpp"
#include "covscope/base/error.hpp"
#include "covscope/base/strings.hpp"

namespace covscope::manifests {

/// Patterns as manifests list them, relative to a folder. Each matches a file, or a folder with all that it holds.
/// One that starts with `!` takes its matches away again, and the last one that matches decides.
class PathPatterns {
public:
    /// Throws Error, located at `origin`, for a pattern with too many alternatives.
    void add(std::string_view pattern, const Location& origin);
    bool empty() const { return patterns_.empty(); }

    /// By the path alone, and not by the folders above it.
    bool matches(std::string_view path) const { return last_match(path, false) >= Match::covered; }
    bool covers(std::string_view path) const { return last_match(path, true) >= Match::covered; }
    bool negates(std::string_view path) const { return last_match(path, true) == Match::negated; }
    /// It covers the path by a pattern that spells out its first segment, unlike `*` or `**/*.js`.
    bool names(std::string_view path) const { return last_match(path, true) == Match::named; }
    /// The first segments that the patterns spell out.
    Strings named_tops() const;

private:
    enum class Match { none, negated, covered, named };

    struct Pattern {
        Glob glob;
        bool admits = true;
        std::string top;
    };

    Match last_match(std::string_view path, bool with_folders) const;

    std::vector<Pattern> patterns_;
};

}  // namespace covscope::manifests
