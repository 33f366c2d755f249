#include "sources/boundaries.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "sources/heads.hpp"

namespace covscope::sources {
namespace {

/// Patterns search at most this many characters of the statement so far. They may run after every token, so without a
/// limit a long statement would take quadratic time.
constexpr std::size_t searched_shape = 400;

std::string_view start_of(const StatementGap& gap) {
    return gap.shape.substr(0, searched_shape);
}

std::string_view end_of(const StatementGap& gap) {
    return gap.shape.substr(gap.shape.size() - std::min(gap.shape.size(), searched_shape));
}

bool starts_with_any(std::string_view shape, Words starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return shape.starts_with(start); });
}

/// Whether the statement so far has `=`, `=>`, `return` or the like, so that its braces are part of an expression.
bool has_value(const StatementGap& gap) {
    static const Regex value = Regex::hot(R"(^(return|throw|yield|co_return|case) |operator [^(]*(*SKIP)(*F)| =>? )");
    return value.search(start_of(gap));
}

bool is_operator(const Atom& atom) {
    return atom.kind == Token::Kind::symbol && !atom.opens() && !atom.closes();
}

/// Whether a macro call without a semicolon ends here. That is assumed if the statement so far is just `NAME(...)` or
/// `NAME`, and the next line looks like the start of another statement.
bool ends_macro_statement(const StatementGap& gap) {
    if (!gap.next.starts_line || (gap.next.kind != Token::Kind::word && !one_of(gap.next.text, {"++", "--", "::"}))) {
        return false;
    }
    const std::string_view name = gap.shape.substr(0, start_of(gap).find(' '));
    if (name.size() == gap.shape.size()) {
        return gap.last.kind == Token::Kind::word && is_macro_name(name) && contains(name, "_");
    }
    return one_of(gap.shape.substr(name.size()), {" ()", " (_)", " (=>)"}) && (is_letter(name[0]) || name[0] == '_') &&
           !one_of(name, {"if", "for", "while", "switch", "catch", "return", "co_return", "throw", "new", "delete",
                          "case", "else", "do", "decltype", "alignas", "__attribute__"});
}

/// Whether the atoms start with Kotlin's `constructor`, perhaps after annotations and modifiers.
bool leads_to_constructor(std::span<const Atom> atoms) {
    constexpr std::size_t longest_annotations = 60;
    const auto ahead = atoms.first(std::min(atoms.size(), longest_annotations));
    const auto keyword = std::ranges::find_if(ahead, [](const Atom& atom) {
        return one_of(atom.text, {"constructor", "fun", "val", "var", "object", "interface", "init", "{"});
    });
    return keyword != ahead.end() && keyword->text == "constructor" &&
           std::adjacent_find(ahead.begin(), keyword, [](const Atom& first, const Atom& second) {
               return first.text == "class" && second.kind == Token::Kind::word;
           }) == keyword;
}

}  // namespace

std::optional<bool> expression_boundary(const StatementGap& gap) {
    return gap.last.symbol == '}' && has_value(gap) ? std::optional(false) : std::nullopt;
}

std::optional<bool> c_boundary(const StatementGap& gap) {
    if (gap.last.symbol == ':') {
        static const Regex access =
            Regex::hot(R"((^|[A-Z_)] )((public|protected|private)( \w+)?|signals|Q_SIGNALS) :$)");
        return access.search(end_of(gap));
    }
    if (gap.last.symbol != '}') {
        return gap.in_block && ends_macro_statement(gap) ? std::optional(true) : std::nullopt;
    }
    // The statement continues after the braces of a `requires` expression, and after those of a function's `try`.
    static const Regex goes_on = Regex::hot(R"(\brequires (.* ([&|]|and|or) )?requires (\(\S*\) )?\{\S*\}$)");
    const bool is_handler = gap.next.text == "catch" && contains(start_of(gap), " try ");
    if (is_handler || one_of(gap.next.text, {"...", "and", "or"}) || goes_on.search(end_of(gap))) {
        return false;
    }
    // If a word starts the next line after the `}`, the braces were not part of an expression, even if the statement
    // has an earlier `=`. The default rule then decides.
    return gap.next.kind == Token::Kind::word && gap.next.starts_line ? std::nullopt : expression_boundary(gap);
}

std::optional<bool> rust_boundary(const StatementGap& gap) {
    if (gap.last.symbol == ',') {
        return contains(end_of(gap), " => ");
    }
    const bool goes_on = gap.last.symbol == '}' && (one_of(gap.next.text, {"=>", "?", "in"}) ||
                                                    (!gap.next.starts_line && gap.next.symbol == '|'));
    return goes_on ? std::optional(false) : std::nullopt;
}

/// Follows Go's own rule: a line break ends the statement, unless the line ends in an operator.
std::optional<bool> go_boundary(const StatementGap& gap) {
    if (gap.last.symbol == ';') {
        return gap.next.starts_line || !starts_with_any(gap.shape, {"if ", "for ", "switch ", "else if "});
    }
    if (!gap.next.starts_line) {
        return gap.next.text == "else";
    }
    return (!is_operator(gap.last) && !one_of(gap.last.text, {"case", "else"})) || one_of(gap.last.text, {"++", "--"});
}

std::optional<bool> kotlin_boundary(const StatementGap& gap) {
    // `->` ends a statement if it follows a lambda's parameters or the condition of a `when` branch. It does not in a
    // function type such as `(Int) -> Int`.
    if (gap.last.text == "->") {
        static const Regex has_type =
            Regex::hot(R"(\b(va[lr]|fun|as|class|object|interface|typealias) |\b(constructor|[gs]et) \(| = |<[^>]*$)");
        return !has_type.search(start_of(gap));
    }
    if (gap.last.symbol == ';' || (!gap.next.starts_line && gap.last.symbol != '}')) {
        return std::nullopt;
    }
    static const Regex bare_class = Regex::hot(R"(^(\w+ )*class \w+( <[^({]*>)?( \w+)*$)");
    if (leads_to_constructor(gap.rest) && bare_class.search(start_of(gap))) {
        return false;
    }
    const auto ends_in = [&](std::string_view word) {
        return gap.last.text == word && !gap.shape.ends_with(". " + std::string(word));
    };
    if (one_of(gap.next.text, {"else", "catch", "finally"})) {
        static const Regex open_choice = Regex::hot(R"(\b(if \((?!.* else )|try \{))");
        return !(has_value(gap) && open_choice.search(end_of(gap)));
    }
    const bool is_star_import = gap.last.symbol == '*' && gap.shape.starts_with("import ");
    const bool goes_on = gap.shape.ends_with("if (_)") || ends_in("else") || ends_in("to") || ends_in("or") ||
                         ends_in("and") ||
                         (one_of(gap.last.text, {"*", "/", "%", "==", "!=", "<="}) && !is_star_import) ||
                         (!gap.next.starts_line && has_value(gap) && !one_of(gap.next.text, {"fun", "val", "var"}));
    // A line that starts with `?.` or `?:` continues the statement.
    return goes_on || gap.next.symbol == '?' ? std::optional(false) : std::nullopt;
}

/// In F#, a line that starts with `|` is another case of a union type or a `function` expression. It continues the
/// statement even if it is not indented further.
std::optional<bool> fsharp_boundary(const StatementGap& gap) {
    static const Regex has_cases = Regex::hot(R"(^(let|and|type|static|member) .*= (function\b|\|)|^(type|and) .*=$)");
    const bool goes_on = gap.next.symbol == '|' && gap.next.starts_line && has_cases.search(start_of(gap));
    return goes_on ? std::optional(false) : std::nullopt;
}

/// In Visual Basic, a line such as `.Size = 1` in a `With` block is a statement of its own. So a leading dot continues
/// the previous line only if that line ends in an operator.
std::optional<bool> visual_basic_boundary(const StatementGap& gap) {
    if (!gap.next.starts_line) {
        return std::nullopt;
    }
    if (one_of(lower(gap.last.text), {"andalso", "orelse", "and", "or"})) {
        return false;
    }
    return gap.next.symbol == '.' && !is_operator(gap.last) ? std::optional(true) : std::nullopt;
}

std::optional<bool> javascript_boundary(const StatementGap& gap) {
    if (gap.last.symbol == ';' || (!gap.next.starts_line && gap.last.symbol != '}')) {
        return std::nullopt;
    }
    if (gap.last.in_markup) {
        return gap.next.in_markup ? std::optional(false) : std::nullopt;
    }
    if (gap.next.symbol == '{' && gap.next.starts_line &&
        (gap.last.symbol == '}' || gap.last.kind == Token::Kind::literal)) {
        return true;
    }
    // `from` and `keyof` continue a statement across a line break only as keywords: in an import, an export or a type.
    // Elsewhere they are ordinary identifiers.
    const bool is_name = one_of(gap.next.text, {"from", "keyof"}) || one_of(gap.last.text, {"from", "keyof"});
    if (is_name && !is_operator(gap.last) && !is_operator(gap.next) &&
        !starts_with_any(gap.shape, {"import ", "export {", "export *", "export type "})) {
        return true;
    }
    const Words operators{"/", "%", "^", "==", "===", "!=", "!==", "<=", "instanceof"};
    const bool goes_on = one_of(gap.next.text, operators) || one_of(gap.last.text, operators) ||
                         one_of(gap.last.text, {"*", ">"}) || gap.shape.ends_with(" in");
    return goes_on && !gap.shape.ends_with(". in") ? std::optional(false) : std::nullopt;
}

bool ends_head(const StatementGap& gap) {
    if (gap.last.symbol == ':' || gap.last.text == "->") {
        const bool is_one_word = gap.shape.find(' ') + gap.last.text.size() + 1 == gap.shape.size();
        // `->` ends a label only in Java's `case A ->` and `default ->`. Elsewhere it may be C++'s member access.
        return gap.shape.starts_with("case ") || gap.shape == "default ->" || (is_one_word && gap.last.symbol == ':');
    }
    if (gap.next.symbol == '{' || gap.next.symbol == ';' || gap.shape.size() > sizeof("else if constexpr (=>)")) {
        return false;
    }
    if (gap.last.symbol == ')') {
        static const Regex head =
            Regex::hot(R"(^(else |await )?(if|for|foreach|while|using|lock|fixed) (\w+ )?\(\S*\)$)");
        const bool may_start = is_operator(gap.next) ? one_of(gap.next.text, {"*", "++", "--", "::", "!"})
                                                     : !one_of(gap.next.text, {"in", "as"});
        return may_start && head.search(gap.shape);
    }
    return gap.shape == "do" ||
           (gap.shape == "else" && gap.next.text != "->" && (gap.next.text != "if" || gap.next.starts_line));
}

}  // namespace covscope::sources
