#include "changes/punctuation.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace covscope::changes {
namespace {

/// Operator precedence, from loosest to tightest. Comparisons, shifts and bitwise operators share one level, since
/// their relative precedence differs between languages. As a result, parentheses that group them with each other are
/// never treated as optional.
enum class Binding {
    none,
    comma,
    assignment,
    choice,
    either,
    both,
    negation,
    comparison,
    sum,
    product,
    prefix,
    call,
    operand
};

struct WordOperator {
    std::string_view word;
    Binding binding;
    /// The word is an operator only in Python. In languages with braces it starts a statement or is a name.
    bool needs_indentation = false;
};

constexpr auto word_operators = std::to_array<WordOperator>({
    {"for", Binding::none, true},
    {"lambda", Binding::assignment, true},
    {"yield", Binding::assignment},
    {"if", Binding::choice, true},
    {"else", Binding::choice, true},
    {"or", Binding::either, true},
    {"and", Binding::both, true},
    {"not", Binding::negation, true},
    {"in", Binding::comparison},
    {"is", Binding::comparison},
    {"as", Binding::comparison},
    {"instanceof", Binding::comparison},
    {"satisfies", Binding::comparison},
    {"await", Binding::prefix},
    {"typeof", Binding::prefix},
});

class PunctuationMarker {
public:
    PunctuationMarker(Lexemes& lexemes, const sources::Grammar& grammar)
        : lexemes_(lexemes), layout_(grammar.layout), is_script_(grammar.syntax.regex_literals) {}

    void mark() {
        for (std::size_t i = 0; i < lexemes_.size(); ++i) {
            Lexeme& lexeme = lexemes_[i];
            statement_start_ = starts_statement(lexeme) && !lexeme.closes() ? i : statement_start_;
            if (lexeme.symbol == ',') {
                lexeme.is_optional = is_trailing_comma(i);
            } else if (lexeme.symbol == ';') {
                lexeme.is_optional = layout_ != sources::Layout::semicolons && lexeme.inside != '(';
            } else if (lexeme.symbol == '|') {
                // Formatters put a leading `|` before a TypeScript union that takes several lines.
                lexeme.is_optional =
                    layout_ == sources::Layout::lines && at(i - 1).is({"=", ":", "(", "[", "<", ",", "=>", "as"});
            } else if (lexeme.symbol == ')' && lexeme.partner < i) {
                lexeme.is_optional = lexemes_[lexeme.partner].is_optional = are_redundant(lexeme.partner, i);
            } else if (is_markup_space(i)) {
                for (std::size_t part = lexeme.partner; part <= i; ++part) {
                    lexemes_[part].is_optional = true;
                }
            }
        }
    }

private:
    /// Gives an empty lexeme for an index out of range.
    const Lexeme& at(std::size_t i) const { return i < lexemes_.size() ? lexemes_[i] : nothing_; }
    bool is_indented() const { return layout_ == sources::Layout::indentation; }

    /// Whether lexeme `i` ends a `{" "}`, which formatters add to keep a space at the end of a JSX line.
    bool is_markup_space(std::size_t i) const {
        return at(i).in_markup && at(i).symbol == '}' && at(i).partner + 2 == i && at(i - 3).symbol != '=' &&
               one_of(at(i - 1).text, {"\" \"", "' '"});
    }

    /// Whether the comma is an optional trailing comma. The comma in `(a,)` is required, since it makes a tuple, unless
    /// the parentheses belong to a call, an import or a parameter list.
    bool is_trailing_comma(std::size_t comma) const {
        const Lexeme& next = at(comma + 1);
        if (next.symbol != ')' || next.partner > comma) {
            return next.closes() || next.symbol == '>';
        }
        const std::size_t opener = next.partner;
        if (binding_before(opener) == Binding::call || at(opener - 1).is({"import", "with"}) ||
            at(comma + 2).is({"=>"}) || (at(comma + 2).symbol == ':' && !is_indented())) {
            return true;
        }
        return weakest_between(opener, comma) == Binding::comma;
    }

    Binding binding_of_word(const Lexeme& word) const {
        for (const WordOperator& known : word_operators) {
            if (known.word == word.text && (is_indented() || !known.needs_indentation)) {
                return known.binding;
            }
        }
        return Binding::operand;
    }

    /// The precedence of lexeme `i`. The neighbouring lexemes are examined too, since the lexer splits `&&`, `??`, `**`
    /// and `>=` into two symbols each.
    Binding binding_at(std::size_t i) const {
        const Lexeme& lexeme = at(i);
        if (lexeme.kind != Lexeme::Kind::symbol) {
            return lexeme.kind == Lexeme::Kind::word ? binding_of_word(lexeme) : Binding::operand;
        }
        const bool is_doubled = at(i - 1).symbol == lexeme.symbol || at(i + 1).symbol == lexeme.symbol;
        switch (lexeme.symbol) {
            case ',':
                return Binding::comma;
            case '=':
                return at(i - 1).symbol == '>' ? Binding::comparison : Binding::assignment;
            case '?':
                return at(i + 1).symbol == '.' ? Binding::call : is_doubled ? Binding::either : Binding::choice;
            case ':':
                return Binding::choice;
            case '|':
                return is_doubled ? Binding::either : Binding::comparison;
            case '&':
                return is_doubled ? Binding::both : Binding::comparison;
            case '<':
            case '>':
            case '^':
                return Binding::comparison;
            case '+':
            case '-':
                return Binding::sum;
            case '*':
            case '/':
            case '%':
                return is_doubled && lexeme.symbol == '*' ? Binding::prefix : Binding::product;
            case '!':
            case '~':
                return Binding::prefix;
            case ';':
                return Binding::none;
            default:
                return lexeme.is({"=>", ":=", "..."})                ? Binding::assignment
                       : lexeme.is({"==", "!=", "===", "!==", "<="}) ? Binding::comparison
                                                                     : Binding::call;
        }
    }

    /// The precedence of the loosest operator between the two indices, outside nested brackets.
    Binding weakest_between(std::size_t opener, std::size_t end) const {
        if (is_script_ && at(opener + 1).symbol == '<' && at(end - 1).symbol == '>') {
            return Binding::operand;
        }
        Binding weakest = Binding::operand;
        for (std::size_t i = opener + 1; i < end; i = std::max(i, lexemes_[i].partner) + 1) {
            weakest = lexemes_[i].is_optional ? weakest : std::min(weakest, binding_at(i));
        }
        return weakest;
    }

    bool starts_statement(const Lexeme& lexeme) const {
        return lexeme.starts_line && (is_indented() ? lexeme.inside == '\0'
                                                    : layout_ == sources::Layout::lines &&
                                                          (lexeme.kind != Lexeme::Kind::symbol || lexeme.opens()));
    }

    Binding binding_before(std::size_t opener) const {
        const Lexeme& last = at(opener - 1);
        if (opener == 0 || (is_indented() && starts_statement(at(opener))) || last.opens() ||
            last.is({"return", "throw", "raise", "case"}) ||
            (is_indented() && last.is({"import", "with", "del", "elif", "while"})) ||
            (last.is({"in"}) && at(statement_start_).is({"for"}) && is_indented() && last.inside == '\0')) {
            return Binding::none;
        }
        if (last.is({"assert"}) && is_indented()) {
            return Binding::comma;
        }
        if (last.is({":", "->"}) || (last.symbol == '?' && binding_at(opener - 1) == Binding::choice)) {
            return Binding::assignment;
        }
        // Parentheses belong to a call if they follow the `>` that ends type arguments, or the `!` that ends a macro's
        // name.
        const bool ends_name =
            last.symbol == '!' && at(opener - 2).kind == Lexeme::Kind::word && !at(opener - 2).is({"return"});
        return last.symbol == '>' || ends_name ? Binding::call : std::min(binding_at(opener - 1), Binding::call);
    }

    Binding binding_after(std::size_t closer) const {
        const Lexeme& next = at(closer + 1);
        if (closer + 1 == lexemes_.size() || next.closes() || starts_statement(next)) {
            return Binding::none;
        }
        const Binding binding = binding_at(closer + 1);
        return next.symbol == ':' ? Binding::assignment : binding == Binding::operand ? Binding::none : binding;
    }

    /// Whether these parentheses are optional in one of the forms specific to JavaScript and TypeScript: `new Cart()`,
    /// `(new Cart()).total` (the outer pair), `(function () {})()` (the first pair), and the type `(typeof a)[b]`.
    bool are_optional_in_scripts(std::size_t opener, std::size_t closer) const {
        if (closer == opener + 1) {
            std::size_t name = opener - 1;
            while (at(name - 1).symbol == '.') {
                name -= 2;
            }
            const std::size_t next =
                closer + (at(closer + 1).symbol == ')' && at(closer + 1).partner + 2 == name ? 2 : 1);
            return at(name - 1).is({"new"}) && at(name).kind == Lexeme::Kind::word && at(next).symbol != '.';
        }
        const bool is_argument = binding_before(opener) == Binding::call && !at(opener).starts_line;
        const bool is_construction = at(opener + 1).is({"new"}) && at(closer - 1).symbol == ')' &&
                                     weakest_between(opener, closer) >= Binding::call;
        return !is_argument && (is_construction || at(opener + 1).is({"function"}) ||
                                (at(opener + 1).is({"typeof"}) && at(closer + 1).symbol == '['));
    }

    bool are_redundant(std::size_t opener, std::size_t closer) const {
        const std::size_t size = closer - opener - (at(closer - 1).symbol == ',' ? 2 : 1);
        if ((size == 1 && at(closer + 1).is({"=>"})) || (is_script_ && are_optional_in_scripts(opener, closer))) {
            return true;
        }
        const Binding before = binding_before(opener);
        if (size == 0 || before == Binding::call) {
            return false;
        }

        const Binding after = binding_after(closer);
        const Binding inner = weakest_between(opener, closer);
        if (inner == Binding::comma) {
            // With commas inside, the parentheses are optional in only two cases: around a Python tuple that stands
            // alone, as on one side of `=` or after `return`, and around a JavaScript comma expression that is the
            // whole statement.
            const auto is_side = [](Binding side) { return side == Binding::none || side == Binding::assignment; };
            if (!is_indented()) {
                return is_script_ && before == Binding::none && after == Binding::none && at(opener).inside != '(' &&
                       at(opener).inside != '[';
            }
            return at(opener).inside == '\0' && is_side(before) &&
                   (is_side(after) || (at(opener - 1).is({"for"}) && at(closer + 1).is({"in"})));
        }
        const bool groups_from_left =
            inner == Binding::either || inner == Binding::both || inner == Binding::sum || inner == Binding::product;
        const bool is_chained_assignment = inner == Binding::assignment && before == Binding::assignment;
        // Two more cases of redundant parentheses: `!(await a)` means the same as `!await a`, and `c ? (a = 1) : b` the
        // same as `c ? a = 1 : b`.
        const bool is_awaited = inner == Binding::prefix && before == Binding::prefix && at(opener + 1).is({"await"});
        const bool ends_branch = is_chained_assignment && at(closer + 1).symbol == ':';
        return after != Binding::call && (inner > before || is_chained_assignment || is_awaited) &&
               (inner > after || (inner == after && (groups_from_left || ends_branch)));
    }

    Lexemes& lexemes_;
    sources::Layout layout_;
    /// The language is JavaScript or TypeScript, with JSX.
    bool is_script_;
    std::size_t statement_start_ = 0;
    Lexeme nothing_;
};

}  // namespace

void mark_optional_punctuation(Lexemes& lexemes, const sources::Grammar& grammar) {
    PunctuationMarker(lexemes, grammar).mark();
}

}  // namespace covscope::changes
