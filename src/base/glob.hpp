#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace covscope {

struct GlobSyntax {
    bool ignore_case = false;
    /// Whether `[a-z]`, `[!a]` and `{a,b}` are special.
    bool sets = true;
};

/// Matches whole paths. `*` and `?` match within one path segment, and a `**` segment matches any number of segments.
/// Matching takes time at most proportional to the pattern's length times the path's.
class Glob {
public:
    /// Throws Error when braces expand to more than 1,024 alternatives.
    explicit Glob(std::string_view pattern, GlobSyntax syntax = {});

    bool matches(std::string_view path) const;
    /// The pattern's leading folders that hold no wildcard. Every matching path lies below them.
    const std::string& fixed_folder() const { return fixed_folder_; }

private:
    std::vector<std::vector<std::string>> alternatives_;
    std::string fixed_folder_;
    GlobSyntax syntax_;
};

bool has_wildcard(std::string_view pattern, GlobSyntax syntax = {});

/// Matches a whole name, in which a slash is an ordinary character: `*` is any text and `?` one character.
bool name_matches(std::string_view pattern, std::string_view name, bool ignore_case = false);

}  // namespace covscope
