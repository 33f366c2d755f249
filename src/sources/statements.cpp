#include "sources/statements.hpp"

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include "sources/conditions.hpp"

namespace covscope::sources {
namespace {

/// Grammar rules match a simplified text of each statement, called its shape. A shape longer than this has its middle
/// cut out, to limit the matching time.
constexpr std::size_t longest_shape = 800;
constexpr std::size_t kept_shape_end = 200;

std::size_t after_group(const Atoms& atoms, std::size_t i) {
    return std::max(atoms[i].closer, i) + 1;
}

std::string_view text_at(const Atoms& atoms, std::size_t i, std::size_t end) {
    return i < end ? atoms[i].text : std::string_view();
}

/// The index after an annotation such as `@name`, `@a.b.c(...)` or `@target:name`, or `i` if none starts there.
std::size_t after_annotation(const Atoms& atoms, std::size_t i, std::size_t end) {
    if (i + 1 >= end || atoms[i + 1].kind != Token::Kind::word || atoms[i + 1].text == "interface") {
        return i;
    }
    i += 2;
    while (i + 1 < end && one_of(atoms[i].text, {".", ":"})) {
        i = after_group(atoms, i + 1);
    }
    return text_at(atoms, i, end) == "(" && !atoms[i].starts_line ? after_group(atoms, i) : i;
}

std::size_t after_angles(const Atoms& atoms, std::size_t i, std::size_t end) {
    while (i < end && atoms[i].text != ">") {
        i = after_group(atoms, i);
    }
    return std::min(i + 1, end);
}

/// The index after the attribute that starts at `i`, or `i` if none does.
std::size_t after_attribute(const Atoms& atoms, std::size_t i, std::size_t end, const Grammar& grammar, bool leading) {
    const char first = atoms[i].symbol;
    if (atoms[i].in_markup || (first != '[' && first != '#' && first != '@' && first != '<')) {
        return i;
    }
    const std::string_view second = text_at(atoms, i + 1, end);
    switch (grammar.attributes) {
        case Attributes::brackets:
            return leading && first == '[' ? after_group(atoms, i) : i;
        case Attributes::hash_brackets: {
            const std::size_t bracket = i + (second == "!" ? 2 : 1);
            return first == '#' && text_at(atoms, bracket, end) == "[" ? after_group(atoms, bracket) : i;
        }
        case Attributes::at_sign: {
            // `@` does not start an annotation in Python's matrix product `a @ b`, or in Kotlin's `return@label`.
            const bool is_operator =
                !leading &&
                (grammar.layout == Layout::indentation ||
                 (atoms[i - 1].kind == Token::Kind::word && atoms[i - 1].text.end() == atoms[i].text.begin()));
            return first == '@' && !is_operator ? after_annotation(atoms, i, end) : i;
        }
        case Attributes::angled_brackets:
            return first == '[' && second == "<" ? after_group(atoms, i) : i;
        case Attributes::angles:
            return leading && first == '<' ? after_angles(atoms, i, end) : i;
        case Attributes::none:
            break;
    }
    return i;
}

void append_token(std::string& shape, const Atom& atom) {
    if (!shape.empty()) {
        shape += ' ';
    }
    if (atom.kind == Token::Kind::literal || atom.kind == Token::Kind::prose) {
        shape += '"';
    } else if (atom.kind == Token::Kind::number) {
        shape += '0';
    } else {
        for (const char c : atom.text) {
            shape += atom.kind == Token::Kind::symbol || is_letter(c) || is_digit(c) ? c : '_';
        }
    }
}

void append_group(std::string& shape, const Atoms& atoms, std::size_t i) {
    const Atom& atom = atoms[i];
    append_token(shape, atom);
    if (atom.closer > i + 1) {
        shape += atom.holds_function ? "=>" : "_";
    }
    if (atom.closer > i) {
        shape += atoms[atom.closer].text;
    }
}

std::string finished(std::string shape, const Grammar& grammar) {
    if (shape.size() > longest_shape) {
        shape.replace(longest_shape - kept_shape_end, shape.size() - longest_shape, " ");
    }
    return grammar.ignores_case ? lower(shape) : std::move(shape);
}

void add_attribute(Statement& statement, const Atoms& atoms, Span span, const Grammar& grammar) {
    std::string text;
    for (std::size_t i = span.begin; i < span.end; ++i) {
        append_token(text, atoms[i]);
        statement.excluded_by_comment |= atoms[i].excludes_statement;
    }
    const bool for_block = text.starts_with("# !") || text.starts_with("@ file :");
    if (text.starts_with(for_block ? "# ! [ cfg (" : "# [ cfg (")) {
        std::string predicate;
        for (std::size_t i = span.begin + (for_block ? 4 : 3); i + 1 < span.end; ++i) {
            predicate += atoms[i].text;
        }
        (for_block ? statement.block_built_on : statement.built_on) &=
            platforms_where(predicate, ConditionSyntax::rust).surely;
    }
    (for_block ? statement.block_attributes : statement.attributes).push_back(finished(text, grammar));
}

bool is_boundary(const StatementGap& gap, const Grammar& grammar) {
    if (const std::optional<bool> answer = grammar.boundary != nullptr ? grammar.boundary(gap) : std::nullopt) {
        return *answer;
    }
    const Atom& last = gap.last;
    const Atom& next = gap.next;
    const auto joins = [&](const Atom& atom) {
        return std::ranges::any_of(grammar.joiners, [&](std::string_view joiner) {
            return grammar.ignores_case ? iequals(joiner, atom.text) : joiner == atom.text;
        });
    };
    const bool by_lines = grammar.layout != Layout::semicolons;
    const bool ends_value = grammar.layout == Layout::indentation && last.line > 0;
    const bool ends_block = last.symbol == '}' && !ends_value && (!by_lines || next.kind == Token::Kind::word);
    if (!ends_block && !(by_lines && next.starts_line)) {
        return last.symbol == ';';
    }
    return last.symbol == ';' || !(one_of(next.text, {"{", ";", ">"}) || joins(next) || joins(last));
}

bool ends_at(const StatementGap& gap, const Grammar& grammar, Heads heads, Statement& statement) {
    if (gap.next.continues_statement && grammar.layout == Layout::semicolons) {
        return false;
    }
    if (heads == Heads::joined || grammar.layout == Layout::indentation || gap.last.in_markup) {
        return is_boundary(gap, grammar);
    }
    statement.is_head = ends_head(gap);
    const bool starts_bare_block = gap.last.symbol == '}' && gap.next.symbol == '{' && gap.next.starts_line;
    return statement.is_head || starts_bare_block || is_boundary(gap, grammar);
}

}  // namespace

Statement first_statement(const Atoms& atoms, Span span, const Grammar& grammar, Heads heads) {
    Statement statement{.start = span.begin, .span = {span.begin, span.begin}};
    std::string shape;
    Platforms last_built_on = everywhere;
    std::size_t i = span.begin;
    // The index after the last attribute. A statement cannot end there, since an attribute belongs to what follows it.
    std::size_t attributed = i;
    const auto gap_before = [&](std::size_t next) {
        return StatementGap{shape, atoms[next - 1], atoms[next], std::span(atoms).subspan(next, span.end - next),
                            heads == Heads::apart};
    };
    while (i < span.end && (i == attributed || !ends_at(gap_before(i), grammar, heads, statement))) {
        if (const std::size_t end = after_attribute(atoms, i, span.end, grammar, shape.empty()); end > i) {
            add_attribute(statement, atoms, {i, end}, grammar);
            i = attributed = end;
            continue;
        }
        const Atom& atom = atoms[i];
        const std::size_t next = after_group(atoms, i);
        if (shape.empty()) {
            statement.span.begin = i;
        }
        if (atom.symbol == '{' && !atom.in_markup) {
            statement.blocks.push_back({i + 1, atom.closer});
        }
        append_group(shape, atoms, i);
        // The statement gets the `#if` condition of its last token. An `#if` around earlier tokens may cover only a
        // modifier, or one of two alternative signatures.
        last_built_on = atom.built_on;
        statement.excluded_by_comment |= atom.excludes_statement;
        i = next;
    }
    statement.span.end = i;
    statement.built_on &= last_built_on;
    statement.shape = finished(std::move(shape), grammar);
    return statement;
}

}  // namespace covscope::sources
