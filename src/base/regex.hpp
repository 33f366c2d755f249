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
    /// Throws Error, located at `origin`, for an invalid pattern. Matching does so too when it runs away.
    explicit Regex(std::string_view pattern, bool ignore_case = false, Location origin = {});

    /// For one of our own that runs very many times, or over most sources. It is compiled to machine code where that
    /// can be.
    static Regex hot(std::string_view pattern);

    /// Matches anywhere in the text.
    bool search(std::string_view text) const;
    bool matches_start(std::string_view text) const;
    bool matches_whole(std::string_view text) const;
    /// The first match, then each of its groups.
    std::optional<Strings> groups(std::string_view text) const;
    /// The same for every match that does not overlap an earlier one.
    std::vector<Strings> all(std::string_view text) const;
    /// Those matches, pointing into the text.
    std::vector<std::string_view> matches_in(std::string_view text) const;

private:
    struct Compiled;
    std::shared_ptr<const Compiled> compiled_;
};

/// A pattern that matches exactly this text.
std::string regex_escaped(std::string_view text);

}  // namespace covscope
