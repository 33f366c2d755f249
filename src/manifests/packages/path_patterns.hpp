#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/glob.hpp"
#include "covscope/base/error.hpp"
#include "covscope/base/strings.hpp"

namespace covscope::manifests {

/// Path patterns as manifests list them, relative to a folder. Each matches a file, or a folder with all that it holds.
/// A leading `!` negates a pattern, and the last pattern that matches decides.
class PathPatterns {
public:
    /// Throws Error, located at `origin`, for a pattern with too many alternatives.
    void add(std::string_view pattern, const Location& origin);
    bool empty() const { return patterns_.empty(); }

    /// Whether the path itself matches. `covers` also accepts a match of a folder above it.
    bool matches(std::string_view path) const { return last_match(path, false) >= Match::covered; }
    bool covers(std::string_view path) const { return last_match(path, true) >= Match::covered; }
    bool negates(std::string_view path) const { return last_match(path, true) == Match::negated; }
    /// Like `covers`, but the matching pattern must start with a literal segment, as `lib/*.js` does and `**/*.js` does
    /// not.
    bool names(std::string_view path) const { return last_match(path, true) == Match::named; }
    /// The first segments of the patterns, except those that have a wildcard or belong to a negated pattern.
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
