#include "filters/javascript/globs.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "filters/paths.hpp"

namespace covscope::filters {
namespace {

constexpr int deepest_group = 16;
/// At most this many `!(...)` groups are translated exactly. An exact translation repeats the rest of the glob, so each
/// group doubles the size of that part of the regular expression.
constexpr int most_negations = 4;

/// Where the bracket at `open` closes, or npos.
std::size_t closer_of(std::string_view glob, std::size_t open) {
    const char close = glob[open] == '{' ? '}' : ')';
    int depth = 0;
    for (std::size_t at = open; at < glob.size(); at += glob[at] == '\\' ? 2 : 1) {
        depth += glob[at] == glob[open] ? 1 : glob[at] == close ? -1 : 0;
        if (depth == 0) {
            return at;
        }
    }
    return std::string_view::npos;
}

std::vector<std::string_view> choices_in(std::string_view group, char separator) {
    std::vector<std::string_view> choices;
    std::size_t start = 0;
    for (std::size_t at = 0; at < group.size(); ++at) {
        if (group[at] == '{' || group[at] == '(') {
            const std::size_t close = closer_of(group, at);
            at = close == std::string_view::npos ? at : close;
        } else if (group[at] == separator) {
            choices.push_back(group.substr(start, at - start));
            start = at + 1;
        }
    }
    choices.push_back(group.substr(start));
    return choices;
}

class GlobTranslator {
public:
    explicit GlobTranslator(bool is_picomatch) : is_picomatch_(is_picomatch) {}

    /// `starts_segment` says whether a `/` or nothing comes before `glob`.
    std::string translate(std::string_view glob, bool starts_segment = true, int depth = 0) {
        std::string expression;
        while (!glob.empty()) {
            const std::size_t left = glob.size();
            const bool is_slash = glob[0] == '/';
            expression += depth < deepest_group ? take_group(glob, starts_segment, depth) : "";
            expression += glob.size() == left ? take_item(glob, starts_segment, expression, depth) : "";
            starts_segment = is_slash || expression.ends_with("/)?");
        }
        return expression;
    }

private:
    std::string take_group(std::string_view& glob, bool starts_segment, int depth) {
        const bool is_extended = glob.size() > 1 && glob[1] == '(' && contains("?*+@!", glob.substr(0, 1));
        const std::size_t open = is_extended ? 1 : 0;
        const bool opens = is_extended || glob[0] == '{' || (glob[0] == '(' && is_picomatch_);
        const std::size_t close = opens ? closer_of(glob, open) : std::string_view::npos;
        if (close == std::string_view::npos) {
            return "";
        }
        const char mark = glob[0];
        Strings choices;
        for (const std::string_view choice :
             choices_in(glob.substr(open + 1, close - open - 1), mark == '{' ? ',' : '|')) {
            choices.push_back(translate(choice, starts_segment && mark == '{', depth + 1));
        }
        if (mark == '{' && choices.size() == 1) {
            return "";
        }
        glob.remove_prefix(close + 1);
        const std::string group = "(?:" + join(choices, "|") + ")";
        return mark == '!' ? negation(group, glob, depth)
                           : group + (contains("?*+", {&mark, 1}) ? std::string(1, mark) : "");
    }

    /// Translates `!(group)`, which the two glob libraries read differently. In `!(a).js`, minimatch rejects only the
    /// name `a.js`, while picomatch rejects any name that starts with `a`.
    std::string negation(const std::string& group, std::string_view rest, int depth) {
        if (is_picomatch_ || ++negations_ > most_negations) {
            return "(?!" + group + (rest.empty() ? "$" : "") + ")[^/]*?";
        }
        return "(?!" + group + translate(rest.substr(0, rest.find('/')), false, depth + 1) + "(?:$|/))[^/]*?";
    }

    std::string take_item(std::string_view& glob, bool starts_segment, std::string_view before_it, int depth) const {
        const bool is_first = before_it.empty() && depth == 0;
        // In picomatch, `src/**` also matches `src` itself. But `*/**` requires the slash, and so does a `**/` at the
        // start of braces.
        if (is_picomatch_ && glob == "/**" && !before_it.ends_with("[^/]*")) {
            glob = "";
            return "(?:/.*|$)";
        }
        if (starts_segment && take_prefix(glob, "**/")) {
            // Vitest 4 does not anchor the pattern. The lookbehind keeps a leading `**/` from starting in the middle of
            // a name.
            return is_first ? "(?<![^/])(?:.*/)?" : is_picomatch_ && before_it.empty() ? ".*/" : "(?:.*/)?";
        }
        if ((starts_segment && glob == "**") || (is_picomatch_ && is_first && glob.starts_with("**."))) {
            glob.remove_prefix(2);
            return ".*";
        }
        if (glob.size() > 1 && take_prefix(glob, "\\")) {
            std::string escaped = regex_escaped(glob.substr(0, 1));
            glob.remove_prefix(1);
            return escaped;
        }
        return take_wildcard_or_letter(glob, starts_segment);
    }

    std::string take_wildcard_or_letter(std::string_view& glob, bool starts_segment) const {
        while (glob.starts_with("**") && !glob.starts_with("**(")) {
            glob.remove_prefix(1);
        }
        const std::string_view before = glob;
        std::string item = take_glob_item(glob);
        const std::string_view text = before.substr(0, before.size() - glob.size());
        if (text.size() > 1) {
            // A character set such as `[a-z]` never matches a slash. In picomatch, a leading `!` in a set is a plain
            // character and does not invert the set.
            item = "(?!/)" + (is_picomatch_ && text[1] == '!' ? "[!" + item.substr(2) : item);
        }
        const bool may_be_a_name =
            is_picomatch_ && text.size() > 1 && text.find_first_of("-*+?.^${}(|)", 1) == std::string_view::npos;
        return may_be_a_name                   ? "(?:" + regex_escaped(text) + "|" + item + ")"
               : starts_segment && text == "*" ? "(?=[^/])[^/]*"
                                               : item;
    }

    bool is_picomatch_;
    int negations_ = 0;
};

}  // namespace

std::string test_exclude_regex(std::string_view glob) {
    // A negated glob usually matches every path. The tool tries each glob both as `glob` and as `glob/**`, and accepts
    // either result. No path matches both forms, so one of the two negations always succeeds. The exception is a glob
    // that already ends in `/**`.
    if (take_prefix(glob, "!")) {
        return glob.ends_with("/**") ? "(?!" + GlobTranslator(false).translate(glob) + "$).*" : ".*";
    }
    const std::string own =
        GlobTranslator(false).translate(glob.substr(0, glob.size() - (glob.ends_with('/') ? 1 : 0)));
    return own + (glob.ends_with('/') ? "/.*" : "(?:/.*)?");
}

std::string picomatch_regex(std::string_view glob) {
    const std::string same_text = regex_escaped(glob);
    take_prefix(glob, "./");
    return "(?:" + GlobTranslator(true).translate(glob) + "|^" + same_text + "$)";
}

}  // namespace covscope::filters
