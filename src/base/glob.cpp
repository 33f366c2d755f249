#include "base/glob.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "covscope/base/error.hpp"

namespace covscope {
namespace {

constexpr std::size_t most_alternatives = 1024;
constexpr std::size_t npos = std::string_view::npos;

/// How far one pattern item moves through the pattern and through the subject.
struct Step {
    std::size_t pattern = 1;
    std::size_t subject = 1;
};

/// The match of a sequence that holds stars. Only the latest star is ever retried, which is enough.
template <typename IsStar, typename MatchItem>
bool match_with_stars(std::size_t pattern_size, std::size_t subject_size, IsStar is_star, MatchItem match_item) {
    std::size_t p = 0;
    std::size_t s = 0;
    std::size_t after_star = npos;
    std::size_t retry = 0;
    while (s < subject_size) {
        if (p < pattern_size && is_star(p)) {
            after_star = ++p;
            retry = s;
        } else if (const std::optional<Step> step = p < pattern_size ? match_item(p, s) : std::nullopt) {
            p += step->pattern;
            s += step->subject;
        } else if (after_star != npos) {
            p = after_star;
            s = ++retry;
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

/// For a pattern whose only wildcard is `*`: finds the literal parts in turn, which is much faster than retrying.
bool match_literal_parts(std::string_view pattern, std::string_view text) {
    const std::size_t first_star = pattern.find('*');
    if (first_star == npos) {
        return pattern == text;
    }
    const std::size_t last_star = pattern.rfind('*');
    const std::string_view ending = pattern.substr(last_star + 1);
    if (text.size() < first_star + ending.size() || !text.starts_with(pattern.substr(0, first_star)) ||
        !text.ends_with(ending)) {
        return false;
    }
    text = text.substr(first_star, text.size() - first_star - ending.size());
    for (std::size_t star = first_star, next = 0; star < last_star; star = next) {
        next = pattern.find('*', star + 1);
        const std::string_view part = pattern.substr(star + 1, next - star - 1);
        const std::size_t found = text.find(part);
        if (found == npos) {
            return false;
        }
        text.remove_prefix(found + part.size());
    }
    return true;
}

bool match_text(std::string_view pattern, std::string_view text, GlobSyntax syntax) {
    if (std::ranges::none_of(pattern, [&](char c) { return c == '?' || (c == '[' && syntax.sets); }) &&
        (!syntax.ignore_case || std::ranges::none_of(text, is_upper))) {
        return match_literal_parts(pattern, text);
    }
    return match_with_stars(
        pattern.size(), text.size(), [&](std::size_t p) { return pattern[p] == '*'; },
        [&](std::size_t p, std::size_t s) { return match_character(pattern.substr(p), text.substr(s), syntax); });
}

/// The pattern once for each choice of its first innermost `{a,b}`; nothing if it has none.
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
    const auto segments = segments_of(path);
    return std::ranges::any_of(alternatives_, [&](const Strings& pattern) {
        return match_with_stars(
            pattern.size(), segments.size(), [&](std::size_t p) { return pattern[p] == "**"; },
            [&](std::size_t p, std::size_t s) {
                return match_text(pattern[p], segments[s], syntax_) ? std::optional(Step{}) : std::nullopt;
            });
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
