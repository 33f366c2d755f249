#include "sources/line_notes.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <unordered_set>
#include <utility>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "sources/embedded.hpp"
#include "sources/functions.hpp"
#include "sources/language.hpp"
#include "sources/members.hpp"

namespace covscope::sources {
namespace {

void set_inert(Outline& outline, int line) {
    outline.inert_lines[static_cast<std::size_t>(line)] = true;
}

bool is_arrow(const Atom& atom) {
    return atom.kind == Token::Kind::symbol && !atom.in_markup && one_of(atom.text, {"=>", "->"});
}

/// Whether the line has a brace, and otherwise only brackets and separators, as `}` and `});` do.
bool is_only_braces(std::span<const Atom> line) {
    return std::ranges::any_of(line, [](const Atom& atom) { return atom.symbol == '{' || atom.symbol == '}'; }) &&
           std::ranges::all_of(line, [](const Atom& atom) {
               return atom.opens() || atom.closes() || atom.symbol == ';' || atom.symbol == ',';
           });
}

/// Whether the line may contain a function's body. The signs are an arrow, the `|` of a Rust closure, or a complete
/// `{...}`. Braces after `(`, `,`, `:` or `=` are no sign, since they may be a parameter's destructuring pattern or
/// type.
bool may_hold_body(std::span<const Atom> line) {
    bool in_block = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const bool follows_separator = one_of(line[i - 1].text, {"(", ",", ":", "="});
        in_block = in_block || (line[i].symbol == '{' && !follows_separator);
        if (is_arrow(line[i]) || (line[i].symbol == '|' && follows_separator) || (in_block && line[i].symbol == '}')) {
            return true;
        }
    }
    return false;
}

/// Whether the line only introduces a function's body, which starts on a later line. A line that ends in `=> ({` does
/// not count: that brace opens an object, which is already the body.
bool leads_to_body(std::span<const Atom> line, const Atom* next) {
    const bool opens_value = line.size() > 1 && line[line.size() - 2].symbol == '(';
    return is_arrow(line.back()) || line.back().symbol == ':' || (line.back().symbol == '{' && !opens_value) ||
           (next != nullptr && next->symbol == '{' && line.back().symbol == ')');
}

bool may_go_unlisted(const Member& member) {
    return member.rule != nullptr && member.rule->effect == StatementRule::Effect::doubt &&
           (member.context.scope == BlockKind::type || member.rule->may_go_unlisted);
}

}  // namespace

void note_braces_and_bodies(const Atoms& atoms, Outline& outline) {
    bool follows_arrow = false;
    for (auto first = atoms.begin(), end = first; first != atoms.end(); first = end) {
        end = std::find_if(first, atoms.end(), [&](const Atom& atom) { return atom.line != first->line; });
        const std::span line(first, end);
        // Skip the braces that `nest` added around indented blocks, which have line 0.
        if (first->line == 0) {
            continue;
        }
        const bool ends_literal = first != atoms.begin() && std::prev(first)->last_line() == first->line;
        if (is_only_braces(line) && !ends_literal) {
            set_inert(outline, first->line);
        } else if (((follows_arrow && first->symbol != '{') || may_hold_body(line)) &&
                   !leads_to_body(line, end == atoms.end() ? nullptr : &*end)) {
            outline.inline_bodies.push_back(first->line);
        }
        follows_arrow = is_arrow(line.back());
    }
}

void note_declarations(const Atoms& nested_atoms, const Grammar& grammar, BlockKind scope, Outline& outline) {
    std::unordered_set<int> function_starts;
    for (const Function& function : outline.functions) {
        function_starts.insert(function.lines.first);
    }
    for_each_member(nested_atoms, grammar, scope, [&](const Member& member) {
        const Span span = member.statement.span;
        for (std::size_t i = span.begin; i < span.end && may_go_unlisted(member); ++i) {
            for (int line = nested_atoms[i].line; line > 0 && line <= nested_atoms[i].last_line(); ++line) {
                // A declaration's initial value may contain a function. Do not mark that function's lines as inert,
                // since reports do list them.
                if (outline.statement_at(line) == nested_atoms[span.begin].line && !function_starts.contains(line)) {
                    set_inert(outline, line);
                }
            }
        }
        const bool opens_function = member.rule != nullptr && member.rule->inner == BlockKind::function;
        return opens_function ? Walk::past_its_blocks : Walk::on;
    });
}

void note_excluded_lines(const Atoms& nested_atoms, const Grammar& grammar, BlockKind scope, Outline& outline) {
    if (std::ranges::none_of(nested_atoms, [](const Atom& atom) { return atom.excluded || atom.excludes_statement; })) {
        return;
    }
    Atoms unmarked = nested_atoms;
    for (Atom& atom : unmarked) {
        atom.excluded = atom.excludes_statement = false;
    }
    Outline whole{.statements = std::vector<int>(outline.statements.size())};
    add_functions(unmarked, grammar, scope, whole);
    bool goes_on = false;
    for (int line = 1; line < std::ssize(whole.statements); ++line) {
        const int statement = whole.statement_at(line);
        if (statement > 0 && outline.statement_at(line) == 0) {
            if (!goes_on) {
                outline.excluded_lines.push_back({line, line});
            }
            outline.excluded_lines.back().last = line;
            goes_on = true;
        } else if (outline.statement_at(line) != 0) {
            goes_on = false;
        }
    }
}

void drop_excluded_lines(const Atoms& nested_atoms, const Grammar& grammar, Outline& outline) {
    std::vector<bool> is_excluded(nested_atoms.size());
    if (std::ranges::any_of(nested_atoms, &Atom::excludes_statement)) {
        for_each_member(nested_atoms, grammar, BlockKind::file, [&](const Member& member) {
            for (std::size_t i = member.statement.span.begin; member.context.excluded && i < member.statement.span.end;
                 ++i) {
                is_excluded[i] = true;
            }
            return member.context.excluded ? Walk::past_its_blocks : Walk::on;
        });
    }
    bool goes_on = false;
    for (std::size_t i = 0; i < nested_atoms.size(); ++i) {
        const Atom& atom = nested_atoms[i];
        if (atom.line == 0) {
            continue;
        }
        const bool went_on = std::exchange(goes_on, atom.excluded || is_excluded[i]);
        if (goes_on && !went_on) {
            outline.excluded_lines.push_back({atom.line, atom.line});
        }
        if (goes_on) {
            outline.excluded_lines.back().last = atom.last_line();
            std::fill_n(outline.statements.begin() + atom.line, atom.last_line() - atom.line + 1, 0);
        }
    }
}

void note_plain_markup(std::string_view path, std::string_view text, Outline& outline) {
    // Matches a Razor line that has code: either a C# statement, or an `@` expression. An `@` does not count if it
    // starts a directive or a comment, or is part of an email address.
    static const Regex razor_code(
        R"((?<![\w@*])@(?!(page|using [\w.= ]+;?$|model|inject|inherits|implements|layout|namespace|attribute|typeparam|)"
        R"(rendermode|addTagHelper|removeTagHelper|code|functions|media|import|keyframes)\b|[@*{])|)"
        R"(^\s*+(else\b|(if|for|foreach|while|switch) \(|[^<&:]*[)\w\]"];\s*$))");
    // An interpolation, a Svelte block, or a Vue directive.
    static const Regex template_code(R"(\{\{|\{[#:@]|\{[^{};]*\}|(^|\s)(v-|[:@])[\w.:-]+=)");
    const Regex& code = has_trait(path, Trait::embeds_csharp) ? razor_code : template_code;
    const std::vector<Stretch> scripts = embedded_code(path, text);
    auto script = scripts.begin();
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        while (script != scripts.end() && script->text.data() + script->text.size() < line.data()) {
            ++script;
        }
        const bool is_markup = script == scripts.end() || line.data() + line.size() < script->text.data();
        if (is_markup && !code.search(line)) {
            set_inert(outline, number);
        }
    }
    // The outline also has the empty line after the last line feed.
    if (text.empty() || text.ends_with('\n')) {
        set_inert(outline, number + 1);
    }
}

}  // namespace covscope::sources
