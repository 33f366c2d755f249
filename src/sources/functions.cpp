#include "sources/functions.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "sources/heads.hpp"
#include "sources/nesting.hpp"

namespace covscope::sources {
namespace {

constexpr int deepest_nesting = 100;

/// The state that a piece of code inherits from the code around it.
struct Surroundings {
    MemberContext context;
    Site site;
    /// The first line of the enclosing statement, which identifies that statement in the outline. If 0, the lines being
    /// read do not count as code.
    int statement = 0;
    int depth = 0;
};

/// A summary of the statements of a block.
struct BlockContents {
    /// The first token of the first statement that coverage reports are expected to list.
    const Atom* first = nullptr;
    /// At least one statement is excluded.
    bool excluded = false;
    /// The platforms that surely compile at least one of the block's statements. A statement counts only if reports are
    /// expected to list it.
    Platforms built_on = 0;
};

class FunctionFinder {
public:
    FunctionFinder(const Atoms& atoms, const Grammar& grammar, Outline& outline)
        : atoms_(atoms), grammar_(grammar), outline_(outline) {}

    Walk read_member(const Member& member) {
        using enum StatementRule::Effect;
        const auto& [statement, context, rule] = member;
        const StatementRule::Effect effect = rule != nullptr ? rule->effect : doubt;
        Surroundings around{context};
        if (effect == body || (rule != nullptr && rule->doubts_functions)) {
            around.context.doubt = rule->reason.empty() ? context.doubt : rule->reason;
        }
        if (effect != hint) {
            read_items({statement.start, statement.span.begin}, around);
        }
        if (effect == opens && rule->inner != BlockKind::function) {
            read_arguments(statement.span, around);
            return Walk::on;
        }
        if (effect != body && effect != doubt && effect != opens) {
            return Walk::on;
        }
        around.site = {.is_statement = true,
                       .is_member = true,
                       .is_body = effect == body,
                       .within = context.scope == BlockKind::file ? Braces::block : Braces::type_body};
        around.statement = line_of(statement.span);
        read_items(statement.span, around);
        return too_deep_at_ > 0 ? Walk::stop : Walk::past_its_blocks;
    }

    int too_deep_at() const { return too_deep_at_; }

private:
    /// The span's first line, which the outline also uses to identify a statement.
    int line_of(Span span) const { return std::max(atoms_[span.begin].line, 1); }

    int last_line_of(Span span) const {
        while (span.end > span.begin + 1 && atoms_[span.end - 1].line == 0) {
            --span.end;
        }
        return atoms_[span.end - 1].last_line();
    }

    void note_lines(const Atom& atom, int statement, const MemberContext& context) {
        for (int line = atom.line; line > 0 && line <= atom.last_line() && !atom.excluded && !context.excluded;
             ++line) {
            int& known = outline_.statements[static_cast<std::size_t>(line)];
            known = statement != 0 && known <= 0 ? statement : known;
        }
    }

    /// Finds the functions inside the head of a type or function, such as a lambda that is a parameter's default or an
    /// argument to a base class.
    void read_arguments(Span head, Surroundings around) {
        around.site = {.in_function = around.site.in_function};
        around.statement = 0;
        const ItemRun items(atoms_, head);
        for (std::size_t item = 0; item < items.size(); ++item) {
            if (items[item] == "(") {
                read_items(items.inside(item), around);
            }
        }
    }

    void read_items(Span span, Surroundings around) {
        if (++around.depth > deepest_nesting && span.begin < span.end && too_deep_at_ == 0) {
            too_deep_at_ = line_of(span);
        }
        const ItemRun items(atoms_, span);
        const bool is_excluded = around.context.excluded;
        for (std::size_t item = 0; item < items.size() && too_deep_at_ == 0; ++item) {
            const Atom& atom = items.atom(item);
            // An exclusion comment inside a list applies only up to the next comma.
            around.context.excluded =
                is_excluded || atom.excludes_statement || (around.context.excluded && atom.symbol != ',');
            if (const auto head = grammar_.head(items, item, around.site)) {
                read_function(items, item, *head, around);
                item = std::max(item, head->last);
            } else if (atom.closer > 0) {
                read_group(items, item, around);
            } else {
                read_holes(atom, around);
                note_lines(atom, around.statement, around.context);
            }
        }
    }

    void read_group(const ItemRun& items, std::size_t item, Surroundings around) {
        const Atom& opener = items.atom(item);
        const bool is_brace = opener.symbol == '{' && !opener.in_markup;
        const Braces braces = is_brace ? grammar_.braces(items, item, around.site) : Braces::value;
        // Functions found in the arguments of a Rust macro are removed again at the end of this method, since the macro
        // may drop or rewrite them.
        const bool is_macro = around.site.in_function && items[item - 1] == "!" && items.is_word(item - 2) &&
                              grammar_.attributes == Attributes::hash_brackets;
        const std::size_t known = outline_.functions.size();
        around.site = {.in_function = around.site.in_function};
        note_lines(opener, braces == Braces::block ? Outline::loose_line : around.statement, around.context);
        if (is_brace) {
            read_statements(items.inside(item), around, braces);
        } else {
            read_items(items.inside(item), around);
        }
        note_lines(atoms_[opener.closer], Outline::loose_line, around.context);
        outline_.functions.resize(is_macro ? known : outline_.functions.size());
    }

    /// Reads the statements between a pair of braces. If the braces are not a block of code, as with an object literal,
    /// their lines count as part of the enclosing statement.
    BlockContents read_statements(Span span, Surroundings block, Braces within) {
        const bool is_value = within != Braces::block;
        BlockContents contents;
        bool last_was_excluded = false;
        bool last_was_head = false;
        const std::size_t needed_until = outline_.detail == Detail::statements ? span.end : end_of_functions(span);
        while (span.begin < (contents.built_on == everywhere ? needed_until : span.end) && too_deep_at_ == 0) {
            Statement statement = first_statement(atoms_, span, grammar_, is_value ? Heads::joined : Heads::apart);
            span.begin = statement.span.end;
            const bool goes_on = std::exchange(last_was_head, statement.is_head) || continues_last(statement);
            statement.excluded_by_comment =
                !is_value && (statement.excluded_by_comment || (goes_on && last_was_excluded));
            last_was_excluded = statement.excluded_by_comment;
            Surroundings around{enter(statement, block.context, grammar_),
                                {.is_statement = true, .in_function = block.site.in_function, .within = within},
                                block.statement,
                                block.depth};
            if (statement.shape.empty() || around.context.inert) {
                continue;
            }
            if (!grammar_.syntax.directives && statement.built_on != everywhere) {
                outline_.regions.push_back(
                    {{line_of(statement.span), last_line_of(statement.span)}, statement.built_on});
            }
            const bool is_listed = is_code(statement.shape);
            around.statement = is_value ? block.statement : is_listed ? line_of(statement.span) : 0;
            if (statement.span.begin < needed_until) {
                read_items(statement.span, around);
            }
            // A statement that ends in `->` is only the parameter list of a Kotlin lambda, so it does not make the body
            // non-empty.
            note_contents(statement.span, is_listed && !statement.shape.ends_with(" ->"), around.context, contents);
        }
        return contents;
    }

    /// Whether the statement is an `else`, `catch` or `finally` branch. A comment that excludes the `if` or `try` from
    /// coverage excludes these branches too.
    bool continues_last(const Statement& statement) const {
        return grammar_.layout != Layout::indentation && !statement.shape.empty() &&
               one_of(atoms_[statement.span.begin].text, {"else", "catch", "finally"});
    }

    /// Finds the last token in the span that could start a function, and returns the index after it. The search for
    /// functions can stop there.
    std::size_t end_of_functions(Span span) const {
        const auto may_start_one = [](const Atom& atom) {
            return atom.symbol == '{' || atom.text.starts_with('`') || one_of(atom.text, {"=>", "def", "fun"});
        };
        while (span.end > span.begin && !may_start_one(atoms_[span.end - 1])) {
            --span.end;
        }
        return span.end;
    }

    bool is_code(const std::string& shape) const {
        return shape != ";" && !(grammar_.idle && grammar_.idle->search(shape));
    }

    void note_contents(Span span, bool is_listed, const MemberContext& context, BlockContents& contents) const {
        const auto own = std::span(atoms_).subspan(span.begin, span.end - span.begin);
        if (is_listed && (context.excluded || std::ranges::all_of(own, &Atom::excluded))) {
            contents.excluded = true;
        } else if (is_listed) {
            contents.first = contents.first != nullptr ? contents.first : own.data();
            contents.built_on |= own.front().built_on & context.built_on;
        }
    }

    /// Notes the lines of a function's signature, and finds the functions inside it. `item` is the item at which the
    /// function was recognised. The items before `item` have already been read.
    void read_signature(const ItemRun& items, std::size_t item, const FunctionHead& head, const Surroundings& around) {
        if (head.name.empty() && item == 0 && around.site.in_function) {
            note_lines(items.atom(0), around.statement, around.context);
        } else if (head.is_declaration && item > 0 && around.site.is_statement && !head.name.empty()) {
            // The earlier items were recorded as a statement, but turn out to be the function's signature. Undo that.
            const Span signature = items.span(0, item);
            const auto lines = outline_.statements.begin();
            std::replace(lines + line_of(signature), lines + last_line_of(signature) + 1, line_of(signature),
                         Outline::loose_line);
        }
        if (const std::size_t trigger = items.span(item, item).begin;
            head.is_declaration && trigger < head.body.begin) {
            read_arguments({trigger, head.body.begin}, around);
        }
    }

    void read_function(const ItemRun& items, std::size_t item, const FunctionHead& head, const Surroundings& around) {
        const std::string owner(around.context.owner);
        const std::string name = (owner.empty() ? "" : owner + ".") + (head.name.empty() ? "<lambda>" : head.name);
        const Span whole = items.span(head.first, head.last + 1);
        read_signature(items, item, head, around);
        const BlockContents contents = read_body(head, name, around);
        for (std::size_t i = items.span(item, item).begin; i < whole.end; ++i) {
            i = i == head.body.begin && head.body.end > i ? head.body.end : i;
            if (i < whole.end) {
                note_lines(atoms_[i], around.statement != 0 ? Outline::loose_line : 0, around.context);
            }
        }
        if (contents.first == nullptr && !contents.excluded) {
            return;
        }
        const Atom& first = contents.first != nullptr ? *contents.first : atoms_[head.body.begin];
        const LineRange lines{line_of(whole), last_line_of(whole)};
        const int evidence =
            grammar_.lists_heads_on_load || around.site.in_function ? std::max(first.line, lines.first) : lines.first;
        if (!around.site.in_function && !head.name.empty()) {
            // Mark the signature's lines as not code. If a parameter has a lambda as its default value, the lambda's
            // statements still count as code.
            const auto numbers = outline_.statements.begin();
            const int body = std::clamp(line_of(head.body), lines.first, evidence);
            std::replace_if(
                numbers + lines.first, numbers + body, [&](int number) { return number <= lines.first; }, 0);
        }
        outline_.functions.push_back(
            {name,
             lines,
             {evidence, lines.last},
             around.context.built_on & (contents.first != nullptr ? contents.built_on : everywhere),
             head.on_demand || !around.context.doubt.empty(),
             contents.first == nullptr,
             head.compiler_generated});
    }

    BlockContents read_body(const FunctionHead& head, const std::string& name, Surroundings inside) {
        inside.context.owner = name;
        inside.site = {.in_function = true};
        if (head.is_block || head.body.begin == head.body.end) {
            return read_statements(head.body, inside, Braces::block);
        }
        BlockContents contents;
        // A body that starts with `[` is a list, and so is code. Test that first, since `first_statement` would mistake
        // the list for an attribute.
        const bool is_listed = head.always_runs || atoms_[head.body.begin].symbol == '[' ||
                               is_code(first_statement(atoms_, head.body, grammar_).shape);
        inside.statement = is_listed ? line_of(head.body) : 0;
        inside.context.excluded |= atoms_[head.body.begin].excludes_statement;
        read_items(head.body, inside);
        note_contents(head.body, is_listed, inside.context, contents);
        return contents;
    }

    /// Finds the functions in the `${...}` parts of a JavaScript template string.
    void read_holes(const Atom& atom, Surroundings around) {
        if (atom.kind != Token::Kind::literal || !grammar_.syntax.regex_literals ||
            !(contains(atom.text, "=>") || contains(atom.text, "function"))) {
            return;
        }
        around.site = {.in_function = around.site.in_function};
        Lexer lexer(atom.text, grammar_.syntax);
        lexer.next();
        for (const std::string_view hole : lexer.interpolations()) {
            const auto lines_before = static_cast<int>(std::count(atom.text.data(), hole.data(), '\n'));
            Atoms inner = atomise(hole, grammar_.syntax, atom.line + lines_before).atoms;
            if (nest(inner, hole, grammar_) == 0) {
                FunctionFinder finder(inner, grammar_, outline_);
                finder.read_items({0, inner.size()}, around);
                too_deep_at_ = std::max(too_deep_at_, finder.too_deep_at());
            }
        }
    }

    const Atoms& atoms_;
    const Grammar& grammar_;
    Outline& outline_;
    int too_deep_at_ = 0;
};

}  // namespace

int add_functions(const Atoms& nested_atoms, const Grammar& grammar, BlockKind scope, Outline& outline) {
    FunctionFinder finder(nested_atoms, grammar, outline);
    for_each_member(nested_atoms, grammar, scope, [&](const Member& member) { return finder.read_member(member); });
    return finder.too_deep_at();
}

}  // namespace covscope::sources
