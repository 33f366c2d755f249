#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "covscope/base/error.hpp"

namespace covscope {

/// A PCRE2 expression over bytes. Copies are cheap, and threads may share one.
class Regex {
public:
    /// Throws Error, located at `origin`, for an invalid pattern. A match that exceeds the step limit throws too.
    explicit Regex(std::string_view pattern, bool ignore_case = false, Location origin = {});

    /// Makes a JIT-compiled regex, where PCRE2 supports that. Use it for a built-in pattern that runs very often, or
    /// over most source files.
    static Regex hot(std::string_view pattern);

    /// Matches anywhere in the text.
    bool search(std::string_view text) const;
    bool matches_start(std::string_view text) const;
    bool matches_whole(std::string_view text) const;
    /// The text of the first match at index 0, followed by the text of each of its capture groups.
    std::optional<Strings> groups(std::string_view text) const;
    /// As `groups`, for every non-overlapping match.
    std::vector<Strings> all(std::string_view text) const;
    /// Every non-overlapping match, without its groups, as a view into `text`.
    std::vector<std::string_view> matches_in(std::string_view text) const;

private:
    struct Compiled;
    std::shared_ptr<const Compiled> compiled_;
};

/// A pattern that matches exactly this text.
std::string regex_escaped(std::string_view text);

}  // namespace covscope
