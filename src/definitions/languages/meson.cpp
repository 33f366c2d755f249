#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "definitions/languages/languages.hpp"
#include "sources/tokens.hpp"

namespace covscope::definitions {
namespace {

/// A Meson string, array or dictionary. In a string, `*` stands for text that is known only when Meson runs.
struct MesonValue {
    std::string text = "*";
    bool is_list = false;
    std::vector<MesonValue> items;
    /// The key of an item in a dictionary, or the name of a keyword argument.
    std::string key;

    std::size_t weight() const {
        std::size_t sum = 1 + text.size() / 64;
        for (const MesonValue& item : items) {
            sum += item.weight();
        }
        return sum;
    }

    MesonValue at(const std::string& index) const {
        const long long size = std::ssize(items);
        if (const auto number = to_integer(index); number && *number < size && *number >= -size) {
            return items[static_cast<std::size_t>((*number + size) % size)];
        }
        const auto found = std::ranges::find(items, index, &MesonValue::key);
        return found == items.end() || index.empty() ? MesonValue{} : *found;
    }

    void add(MesonValue more) {
        if (!is_list) {
            text += more.text;
        } else if (more.is_list) {
            append(items, std::move(more.items));
        } else {
            items.push_back(std::move(more));
        }
    }
};

/// Evaluates the Meson methods that scripts commonly use to derive a test's name from its source file's name.
MesonValue meson_method(MesonValue value, std::string_view method, const MesonValue& arguments) {
    const std::string first = arguments.at("0").text;
    if (method == "get") {
        return value.at(first);
    }
    if (method == "stem") {
        return {std::string(stem_of(first))};
    }
    if (method == "format") {
        constexpr std::size_t most_fields = 4;
        for (std::size_t i = 0; i < std::min(arguments.items.size(), most_fields); ++i) {
            const std::string field = "@" + std::to_string(i) + "@";
            if (const std::size_t at = value.text.find(field); at != std::string::npos) {
                value.text.replace(at, field.size(), arguments.items[i].text);
            }
        }
        return value;
    }
    if (method == "underscorify") {
        std::ranges::replace_if(
            value.text, [](char c) { return !is_word(c) && c != '*'; }, '_');
        return value;
    }
    if (method == "replace" && arguments.at("1").text.size() <= first.size() && !first.empty()) {
        return {replace_all(value.text, first, arguments.at("1").text)};
    }
    MesonValue parts{.is_list = method == "split"};
    for (const std::string_view part : split(parts.is_list ? std::string_view(value.text) : "", first)) {
        parts.items.push_back({std::string(part)});
    }
    return parts;
}

/// Finds a Meson script's tests by evaluating its variables and loops. Every branch of an `if` is taken, since a test
/// behind a condition is still defined.
class MesonScript {
public:
    MesonScript(const std::string& path, std::string_view text, TestOutline& outline) : path_(path), outline_(outline) {
        using Escape = sources::Quote::Escape;
        static const sources::Syntax syntax{.line_comments = {"#"},
                                            .quotes = {{"'''", "'''", Escape::none, true}, {"'", "'"}}};
        sources::Lexer lexer(text, syntax);
        while (const auto token = lexer.next()) {
            if (token->kind != sources::Token::Kind::comment) {
                tokens_.push_back(*token);
            }
        }
    }

    /// Runs statements up to the `endforeach` that closes them, or the end of the file.
    void run(std::size_t depth) {
        while (goes_on(depth) && !(take("endforeach") && depth > 0)) {
            const std::string name(text_at(at_));
            conditions_ += static_cast<int>(name == "if") - static_cast<int>(name == "endif");
            if (take("foreach")) {
                run_loop(depth);
            } else if (text_at(at_ + 1) == "=" || text_at(at_ + 1) == "+=" ||
                       (text_at(at_ + 1) == "+" && text_at(at_ + 2) == "=")) {
                ++at_;
                const bool adds = take("+=") || take("+");
                take("=");
                MesonValue value = expression(depth);
                MesonValue& variable = variables_[name];
                // Inside an `if`, keep a list's old items as well as the new ones, since Meson may not take the branch.
                if (adds || (conditions_ > 0 && variable.is_list && value.is_list)) {
                    variable.add(std::move(value));
                } else {
                    variable = std::move(value);
                }
            } else {
                expression(depth);
            }
        }
    }

private:
    bool goes_on(std::size_t depth) {
        return at_ < tokens_.size() && depth < deepest_scope && ++steps_ < most_script_steps;
    }
    std::string_view text_at(std::size_t index) const { return index < tokens_.size() ? tokens_[index].text : ""; }
    bool take(std::string_view text) {
        const bool is_there = text_at(at_) == text;
        at_ += is_there ? 1 : 0;
        return is_there;
    }
    MesonValue copy_of(const MesonValue& value) {
        steps_ += value.weight();
        return value;
    }

    void run_loop(std::size_t depth) {
        const std::string first(text_at(at_++));
        const std::string second(take(",") ? text_at(at_++) : "");
        take(":");
        std::vector<MesonValue> items = expression(depth).items;
        items.resize(std::max<std::size_t>(items.size(), 1));
        const std::size_t body = at_;
        for (MesonValue& item : items) {
            if (!second.empty()) {
                variables_[first] = {item.key.empty() ? "*" : item.key};
            }
            variables_[second.empty() ? first : second] = std::move(item);
            at_ = body;
            run(depth + 1);
        }
    }

    /// The items up to the closing bracket.
    MesonValue list(std::string_view close, std::size_t depth) {
        MesonValue all{.is_list = true};
        while (goes_on(depth) && !take(close)) {
            const bool is_keyword = close == ")" && text_at(at_ + 1) == ":";
            MesonValue item = is_keyword ? MesonValue{std::string(text_at(at_++))} : expression(depth + 1);
            std::string key = take(":") ? std::exchange(item, expression(depth + 1)).text : "";
            item.key = std::move(key);
            all.items.push_back(std::move(item));
            take(",");
        }
        return all;
    }

    MesonValue string_value(std::string_view literal, bool has_fields) {
        static const Regex field(R"(@\w+@)");
        const std::size_t first = std::min(literal.find_first_not_of('\''), literal.size());
        const std::string_view inner = literal.substr(first, literal.find_last_not_of('\'') + 1 - first);
        MesonValue value{""};
        const char* rest = inner.data();
        for (const std::string_view match : field.matches_in(has_fields ? inner : "")) {
            value.text.append(rest, match.data());
            value.text += variable(match.substr(1, match.size() - 2)).text;
            rest = match.data() + match.size();
        }
        value.text.append(rest, inner.data() + inner.size());
        return value;
    }

    MesonValue variable(std::string_view name) {
        const auto found = variables_.find(name);
        return found == variables_.end() || steps_ >= most_script_steps ? MesonValue{} : copy_of(found->second);
    }

    MesonValue operand(std::size_t depth) {
        if (at_ >= tokens_.size()) {
            return {};
        }
        const sources::Token& token = tokens_[at_++];
        if (token.text == "f" && text_at(at_).starts_with('\'')) {
            return string_value(text_at(at_++), true);
        }
        if (token.kind == sources::Token::Kind::literal) {
            return string_value(token.text.substr(token.text.find('\'')), token.text.starts_with('f'));
        }
        if (token.opens()) {
            MesonValue inner = list(token.symbol == '[' ? "]" : token.symbol == '{' ? "}" : ")", depth);
            return token.symbol == '(' ? inner.at("0") : inner;
        }
        if (token.text == "-" || token.kind == sources::Token::Kind::number) {
            return {std::string(token.text).append(token.text == "-" ? text_at(at_++) : "")};
        }
        if (token.kind != sources::Token::Kind::word || !take("(")) {
            return variable(token.text);
        }
        MesonValue arguments = list(")", depth);
        if (one_of(token.text, {"test", "benchmark"})) {
            add_test(arguments.at("0").text, token.line);
        }
        return token.text == "files" ? arguments : MesonValue{};
    }

    MesonValue expression(std::size_t depth) {
        MesonValue value = operand(depth);
        while (goes_on(depth)) {
            if (take(".")) {
                const std::string_view method = text_at(at_++);
                take("(");
                value = meson_method(std::move(value), method, list(")", depth + 1));
            } else if (!tokens_[at_].starts_line && take("[")) {
                value = value.at(list("]", depth + 1).at("0").text);
            } else if (take("+")) {
                value.add(expression(depth + 1));
            } else if (take("/")) {
                value.text += "/" + expression(depth + 1).text;
            } else {
                break;
            }
        }
        return value;
    }

    void add_test(const std::string& spelled, int line) {
        // Meson replaces each colon in a test's name with `_`, since it uses colons in suite names. Do the same, so
        // that the name matches the results.
        const std::string name = replace_all(spelled, ":", "_");
        if (names_.insert(name).second) {
            outline_.push_back({.naming = Naming::meson, .where = {path_, line}, .name = name});
        }
    }

    const std::string& path_;
    TestOutline& outline_;
    std::vector<sources::Token> tokens_;
    std::size_t at_ = 0;
    std::map<std::string, MesonValue, std::less<>> variables_;
    /// The names added so far, since two branches may define the same test.
    std::set<std::string> names_;
    int conditions_ = 0;
    std::size_t steps_ = 0;
};

}  // namespace

void outline_meson(const std::string& path, std::string_view text, TestOutline& outline) {
    MesonScript(path, text, outline).run(0);
}

}  // namespace covscope::definitions
