#include "base/glob.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "covscope/base/error.hpp"

namespace covscope {
namespace {

constexpr std::size_t most_alternatives = 1024;
constexpr std::size_t npos = std::string_view::npos;

/// How far to advance in the pattern and in the subject after one pattern item has matched.
struct Step {
    std::size_t pattern = 1;
    std::size_t subject = 1;
};

/// Matches a pattern with `*` wildcards against a sequence of characters or of path segments. After a mismatch, it
/// backtracks only to the latest star, since retrying an earlier star could find no other match.
template <typename IsStar, typename MatchItem, typename NextItem>
bool match_with_stars(std::size_t pattern_size, std::size_t subject_size, IsStar is_star, MatchItem match_item,
                      NextItem next_item) {
    std::size_t p = 0;
    std::size_t s = 0;
    std::size_t after_star = npos;
    std::size_t retry = 0;
    while (s < subject_size) {
        if (p < pattern_size && is_star(p)) {
            after_star = ++p;
            retry = s;
            if (p == pattern_size) {
                return true;
            }
        } else if (const std::optional<Step> step = p < pattern_size ? match_item(p, s) : std::nullopt) {
            p += step->pattern;
            s += step->subject;
        } else if (after_star != npos) {
            p = after_star;
            s = retry = next_item(retry);
        } else {
            return false;
        }
    }
    while (p < pattern_size && is_star(p)) {
        ++p;
    }
    return p == pattern_size;
}

bool in_set(std::string_view set, char c) {
    const bool negated = set.size() > 1 && (set[0] == '!' || set[0] == '^');
    for (std::size_t i = negated ? 1 : 0; i < set.size(); ++i) {
        const char first = set[i];
        i += i + 2 < set.size() && set[i + 1] == '-' ? 2 : 0;
        if (first <= c && c <= set[i]) {
            return !negated;
        }
    }
    return negated;
}

std::optional<Step> match_character(std::string_view pattern, std::string_view text, GlobSyntax syntax) {
    if (pattern[0] == '?') {
        std::size_t size = 1;
        while (size < text.size() && (text[size] & 0xC0) == 0x80) {
            ++size;
        }
        return Step{.subject = size};
    }
    const char c = syntax.ignore_case ? lower(text[0]) : text[0];
    if (const std::size_t close = syntax.sets && pattern[0] == '[' ? pattern.find(']', 2) : npos; close != npos) {
        return in_set(pattern.substr(1, close - 1), c) ? std::optional(Step{.pattern = close + 1}) : std::nullopt;
    }
    return pattern[0] == c ? std::optional(Step{}) : std::nullopt;
}

/// Matches a pattern whose only wildcard is `*`, by searching for the literal parts between the stars in turn. That is
/// much faster than backtracking.
template <typename Fold>
bool match_literal_parts(std::string_view pattern, std::string_view text, Fold fold) {
    const auto is_same = [&](char in_text, char in_pattern) { return fold(in_text) == in_pattern; };
    for (; !pattern.empty() && pattern.front() != '*'; pattern.remove_prefix(1), text.remove_prefix(1)) {
        if (text.empty() || !is_same(text.front(), pattern.front())) {
            return false;
        }
    }
    if (pattern.empty()) {
        return text.empty();
    }
    for (; pattern.back() != '*'; pattern.remove_suffix(1), text.remove_suffix(1)) {
        if (text.empty() || !is_same(text.back(), pattern.back())) {
            return false;
        }
    }
    while (pattern.size() > 1) {
        const std::string_view part = pattern.substr(1, pattern.find('*', 1) - 1);
        const auto* found = std::search(text.begin(), text.end(), part.begin(), part.end(), is_same);
        if (found == text.end() && !part.empty()) {
            return false;
        }
        text = {found + part.size(), text.end()};
        pattern.remove_prefix(part.size() + 1);
    }
    return true;
}

bool match_text(std::string_view pattern, std::string_view text, GlobSyntax syntax) {
    if (std::ranges::none_of(pattern, [&](char c) { return c == '?' || (c == '[' && syntax.sets); })) {
        return syntax.ignore_case ? match_literal_parts(pattern, text, [](char c) { return lower(c); })
                                  : match_literal_parts(pattern, text, std::identity());
    }
    return match_with_stars(
        pattern.size(), text.size(), [&](std::size_t p) { return pattern[p] == '*'; },
        [&](std::size_t p, std::size_t s) { return match_character(pattern.substr(p), text.substr(s), syntax); },
        [](std::size_t s) { return s + 1; });
}

/// Expands the first innermost `{a,b}`, giving one pattern for each choice. Empty if the pattern has no such braces.
Strings brace_choices(const std::string& pattern) {
    for (std::size_t open = pattern.find('{'); open != npos; open = pattern.find('{', open + 1)) {
        const std::size_t close = pattern.find_first_of("{}", open + 1);
        if (close == npos || pattern[close] != '}' || pattern.find(',', open) > close) {
            continue;
        }
        Strings choices;
        for (std::size_t start = open + 1; start <= close;) {
            const std::size_t end = std::min(pattern.find(',', start), close);
            choices.push_back(pattern.substr(0, open) + pattern.substr(start, end - start) + pattern.substr(close + 1));
            start = end + 1;
        }
        return choices;
    }
    return {};
}

Strings without_braces(const std::string& pattern) {
    Strings done;
    Strings waiting{pattern};
    while (!waiting.empty()) {
        const std::string next = std::move(waiting.back());
        waiting.pop_back();
        const Strings choices = brace_choices(next);
        if (choices.empty()) {
            done.push_back(next);
        }
        append(waiting, choices);
        if (done.size() + waiting.size() > most_alternatives) {
            throw Error(Error::Kind::input, "the glob " + excerpt(pattern) + " passes the limit of 1024 alternatives");
        }
    }
    return done;
}

}  // namespace

Glob::Glob(std::string_view pattern, GlobSyntax syntax) : syntax_(syntax) {
    const std::string text = syntax.ignore_case ? lower(pattern) : std::string(pattern);
    for (const std::string& alternative : syntax.sets ? without_braces(text) : Strings{text}) {
        const auto segments = segments_of(alternative);
        alternatives_.emplace_back(segments.begin(), segments.end());
    }
    fixed_folder_ = parent_of(pattern.substr(0, pattern.find_first_of(syntax.sets ? "*?[{" : "*?")));
}

bool Glob::matches(std::string_view path) const {
    // `match_with_stars` advances here by whole path segments. Each segment includes the slashes that follow it.
    path.remove_prefix(std::min(path.find_first_not_of('/'), path.size()));
    const auto segment_at = [&](std::size_t s) { return path.substr(s, path.find('/', s) - s); };
    const auto next_after = [&](std::size_t end) { return std::min(path.find_first_not_of('/', end), path.size()); };
    return std::ranges::any_of(alternatives_, [&](const Strings& pattern) {
        return match_with_stars(
            pattern.size(), path.size(), [&](std::size_t p) { return std::string_view(pattern[p]) == "**"; },
            [&](std::size_t p, std::size_t s) {
                const std::string_view segment = segment_at(s);
                return match_text(pattern[p], segment, syntax_)
                           ? std::optional(Step{.subject = next_after(s + segment.size()) - s})
                           : std::nullopt;
            },
            [&](std::size_t s) { return next_after(path.find('/', s)); });
    });
}

bool has_wildcard(std::string_view pattern, GlobSyntax syntax) {
    return pattern.find_first_of(syntax.sets ? "*?[{" : "*?") != npos;
}

bool name_matches(std::string_view pattern, std::string_view name, bool ignore_case) {
    const GlobSyntax syntax{.ignore_case = ignore_case, .sets = false};
    return ignore_case ? match_text(lower(pattern), name, syntax) : match_text(pattern, name, syntax);
}

}  // namespace covscope
