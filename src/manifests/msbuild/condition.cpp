#include "manifests/msbuild/condition.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "base/paths.hpp"
#include "manifests/msbuild/frameworks.hpp"

namespace covscope::manifests::msbuild {
namespace {

/// Unset if the value is unknown.
using Operand = std::optional<std::string>;

/// Whether the character starts an escape, or a reference to a property, items or metadata.
bool is_sigil(char c) {
    return c == '$' || c == '@' || c == '%';
}

Truth truth_from(bool value) {
    return value ? Truth::yes : Truth::no;
}

Truth negated(Truth truth) {
    return truth == Truth::unknown ? truth : truth_from(truth == Truth::no);
}

bool is_plain_number(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return is_digit(c) || c == '.'; }) &&
           std::ranges::count(text, '.') <= 1 && parse_version(text);
}

bool are_equal(const std::string& left, const std::string& right) {
    if (is_plain_number(left) && is_plain_number(right)) {
        return parse_version(left) == parse_version(right);
    }
    return iequals(left, right) || (truth_of(left) != Truth::unknown && truth_of(left) == truth_of(right));
}

Truth compared(const std::string& left, std::string_view relation, const std::string& right) {
    if (relation == "==" || relation == "!=") {
        return truth_from(are_equal(left, right) == (relation == "=="));
    }
    const auto a = parse_version(left);
    const auto b = parse_version(right);
    if (!a || !b) {
        return Truth::unknown;
    }
    return truth_from(contains(relation, *a == *b ? "=" : *a < *b ? "<" : ">"));
}

/// A recursive-descent parser that evaluates an MSBuild condition while reading it.
class ConditionParser {
public:
    ConditionParser(std::string_view text, std::string_view folder, const Context& context)
        : rest_(text), folder_(folder), context_(context) {}

    Truth whole() {
        const Truth truth = any_of(0);
        return malformed_ || !trim(rest_).empty() ? Truth::unknown : truth;
    }

private:
    Truth any_of(int depth) {
        Truth truth = all_of(depth);
        while (take("or")) {
            truth = either(truth, all_of(depth));
        }
        return truth;
    }

    Truth all_of(int depth) {
        Truth truth = factor(depth);
        while (take("and")) {
            truth = both(truth, factor(depth));
        }
        return truth;
    }

    Truth factor(int depth) {
        check_nesting(depth, context_);
        if (take("!")) {
            return negated(factor(depth + 1));
        }
        if (take("(")) {
            const Truth truth = any_of(depth + 1);
            expect(")");
            return truth;
        }
        if (take("exists")) {
            const Operand path = argument();
            return path ? exists(*path) : Truth::unknown;
        }
        if (take("hastrailingslash")) {
            const Operand path = argument();
            return path ? truth_from(path->ends_with('/') || path->ends_with('\\')) : Truth::unknown;
        }
        return comparison();
    }

    Truth comparison() {
        const Operand left = operand();
        for (const std::string_view relation : {"==", "!=", "<=", ">=", "<", ">"}) {
            if (take(relation)) {
                const Operand right = operand();
                return left && right ? compared(*left, relation, *right) : Truth::unknown;
            }
        }
        return left ? truth_of(*left) : Truth::unknown;
    }

    Truth exists(const std::string& path) const {
        if (trim(path).empty()) {
            return Truth::no;
        }
        const std::string full = join_path(folder_, trim(path));
        return repository_path(full) ? truth_from(context_.files.exists(full)) : Truth::unknown;
    }

    Operand argument() {
        expect("(");
        Operand value = operand();
        expect(")");
        return value;
    }

    Operand operand() {
        const bool quoted = take("'");
        const std::size_t end = operand_end(quoted);
        std::string value = expand(rest_.substr(0, end), context_);
        rest_.remove_prefix(end);
        if (quoted) {
            expect("'");
        }
        malformed_ = malformed_ || (!quoted && end == 0);
        if (std::ranges::none_of(value, is_sigil)) {
            return value;
        }
        const bool needs_items = contains(value, "@(") || contains(value, "%(");
        return is_known(value) && !needs_items ? Operand(percent_decoded(value)) : std::nullopt;
    }

    /// Finds where the operand ends. A quote inside `$(...)` or `@(...)` does not end it.
    std::size_t operand_end(bool quoted) const {
        for (std::size_t at = 0; at < rest_.size(); ++at) {
            if (is_sigil(rest_[at]) && rest_.substr(at + 1).starts_with('(')) {
                at = std::min(closing_parenthesis(rest_, at + 1), rest_.size());
            } else if (quoted ? rest_[at] == '\'' : !is_word(rest_[at]) && rest_[at] != '.' && rest_[at] != '-') {
                return at;
            }
        }
        return rest_.size();
    }

    bool take(std::string_view token) {
        rest_ = trim(rest_);
        if (rest_.empty() || lower(rest_[0]) != token[0]) {
            return false;
        }
        const bool word_goes_on = is_word(token.back()) && rest_.size() > token.size() && is_word(rest_[token.size()]);
        if (word_goes_on || !iequals(rest_.substr(0, token.size()), token)) {
            return false;
        }
        rest_.remove_prefix(token.size());
        return true;
    }

    void expect(std::string_view token) { malformed_ = !take(token) || malformed_; }

    std::string_view rest_;
    std::string_view folder_;
    const Context& context_;
    bool malformed_ = false;
};

}  // namespace

Truth truth_of(std::string_view value) {
    constexpr std::size_t longest_word = 6;
    const std::string word = lower(value.size() <= longest_word ? value : "");
    if (one_of(word, {"true", "on", "yes", "!false", "!off", "!no"})) {
        return Truth::yes;
    }
    return one_of(word, {"false", "off", "no", "!true", "!on", "!yes"}) ? Truth::no : Truth::unknown;
}

Truth evaluate_condition(std::string_view condition, std::string_view folder, const Context& context) {
    return trim(condition).empty() ? Truth::yes : ConditionParser(condition, folder, context).whole();
}

}  // namespace covscope::manifests::msbuild
