#include "manifests/msbuild/expression.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "manifests/msbuild/functions.hpp"

namespace covscope::manifests::msbuild {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_quote(char c) {
    return c == '\'' || c == '"' || c == '`';
}

/// The first `wanted` character that is outside all quotes and parentheses.
std::size_t find_outermost(std::string_view text, std::size_t from, char wanted) {
    int depth = 0;
    for (std::size_t at = from; at < text.size(); ++at) {
        if (depth == 0 && text[at] == wanted) {
            return at;
        }
        depth += static_cast<int>(text[at] == '(') - static_cast<int>(text[at] == ')');
        if (is_quote(text[at]) && (at = text.find(text[at], at + 1)) == nowhere) {
            break;
        }
    }
    return nowhere;
}

std::string_view take_name(std::string_view& text) {
    text = trim(text);
    const auto* end = std::ranges::find_if_not(text, [](char c) { return is_word(c) || c == '-'; });
    const std::string_view name(text.begin(), end);
    text = trim(text.substr(name.size()));
    return name;
}

std::string expand_nested(std::string_view text, const Context& context, int depth);

/// Evaluates the text inside one `$(...)`: a property or a static function, followed by any method calls on its value.
class Reference {
public:
    Reference(std::string_view body, const Context& context, int depth)
        : rest_(trim(body)), context_(context), depth_(depth) {}

    std::optional<std::string> value() {
        if (rest_.starts_with('[')) {
            return with_members(static_function());
        }
        std::string property = context_.property(take_name(rest_));
        if (rest_.empty()) {
            return property;
        }
        return is_known(property) ? with_members(percent_decoded(property)) : std::nullopt;
    }

private:
    std::optional<std::string> static_function() {
        const std::size_t end = rest_.find("]::");
        if (end == nowhere) {
            return std::nullopt;
        }
        const std::string type = lower(trim(rest_.substr(1, end - 1)));
        rest_.remove_prefix(end + 3);
        const auto call = take_call();
        return call ? call_static(type, *call, context_) : std::nullopt;
    }

    std::optional<std::string> with_members(std::optional<std::string> value) {
        while (value && !rest_.empty()) {
            value = member_of(*value);
            check_size(value ? value->size() : 0, context_);
        }
        return value;
    }

    std::optional<std::string> member_of(const std::string& value) {
        if (rest_.starts_with('[')) {
            const auto index = take_index(value.size());
            return index ? std::optional(value.substr(*index, 1)) : std::nullopt;
        }
        if (!rest_.starts_with('.')) {
            return std::nullopt;
        }
        rest_.remove_prefix(1);
        const auto call = take_call();
        if (call && call->name == "split") {
            return member_of_list(split_at_each(value, join(call->arguments, "")));
        }
        return call ? call_method(value, *call, context_) : std::nullopt;
    }

    std::optional<std::string> member_of_list(const Strings& list) {
        if (rest_.empty()) {
            return join(list, ";");
        }
        if (iequals(rest_, ".Length")) {
            rest_ = {};
            return std::to_string(list.size());
        }
        const auto index = take_index(list.size());
        return index ? std::optional(list[*index]) : std::nullopt;
    }

    std::optional<std::size_t> take_index(std::size_t size) {
        const std::size_t close = rest_.find(']');
        if (!rest_.starts_with('[') || close == nowhere) {
            return std::nullopt;
        }
        const auto index = to_index(expand_nested(rest_.substr(1, close - 1), context_, depth_ + 1));
        rest_.remove_prefix(close + 1);
        return index && *index < size ? index : std::nullopt;
    }

    /// Nothing when the call is malformed or an argument is unknown.
    std::optional<Call> take_call() {
        Call call{.name = lower(take_name(rest_))};
        if (!rest_.starts_with('(')) {
            return call;
        }
        const std::size_t close = closing_parenthesis(rest_, 0);
        if (close == nowhere) {
            return std::nullopt;
        }
        const std::string_view list = trim(rest_.substr(1, close - 1));
        rest_ = trim(rest_.substr(close + 1));
        std::size_t size = 0;
        for (std::size_t start = 0; !list.empty() && start <= list.size();) {
            const std::size_t end = std::min(find_outermost(list, start, ','), list.size());
            std::string_view argument = trim(list.substr(start, end - start));
            if (argument.size() >= 2 && is_quote(argument.front()) && argument.back() == argument.front()) {
                argument = argument.substr(1, argument.size() - 2);
            }
            const std::string value = expand_nested(argument, context_, depth_ + 1);
            if (!is_known(value)) {
                return std::nullopt;
            }
            check_size(size += value.size(), context_);
            call.arguments.push_back(percent_decoded(value));
            start = end + 1;
        }
        return call;
    }

    std::string_view rest_;
    const Context& context_;
    int depth_;
};

std::string expand_nested(std::string_view text, const Context& context, int depth) {
    check_nesting(depth, context);
    std::string result;
    for (std::size_t start = 0; (start = text.find("$(")) != nowhere;) {
        const std::size_t close = closing_parenthesis(text, start + 1);
        if (close == nowhere) {
            break;
        }
        result.append(text.substr(0, start));
        if (const auto value = Reference(text.substr(start + 2, close - start - 2), context, depth).value()) {
            result.append(*value);
        } else {
            result.append(text.substr(start, close + 1 - start));
        }
        check_size(result.size(), context);
        text.remove_prefix(close + 1);
    }
    return result.append(text);
}

}  // namespace

std::string expand(std::string_view text, const Context& context) {
    return expand_nested(text, context, 0);
}

bool is_known(std::string_view value) {
    return !contains(value, "$(");
}

std::size_t closing_parenthesis(std::string_view text, std::size_t open) {
    return find_outermost(text, open + 1, ')');
}

void check_nesting(int depth, const Context& context) {
    if (depth > deepest_expression) {
        throw Error(context.where, fmt::format("an expression nests deeper than the limit of {}", deepest_expression));
    }
}

void check_size(std::size_t size, const Context& context) {
    if (size > longest_value) {
        throw Error(context.where, fmt::format("a value grows past the limit of {} bytes", longest_value));
    }
}

}  // namespace covscope::manifests::msbuild
