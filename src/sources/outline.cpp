#include "sources/outline.hpp"

#include <algorithm>
#include <optional>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "sources/embedded.hpp"
#include "sources/functions.hpp"
#include "sources/language.hpp"
#include "sources/line_notes.hpp"
#include "sources/nesting.hpp"

namespace covscope::sources {
namespace {

/// Returns the grammar with extra rules. A mark may name an attribute, and its rule then excludes any code that has the
/// attribute.
Grammar with_attributes(Grammar grammar, const Marks& marks) {
    for (const Mark& mark : marks) {
        if (!mark.attribute.empty()) {
            grammar.attribute_rules.push_back(
                excludes(R"([\[<,.:@] )" + regex_escaped(mark.attribute) + R"((Attribute)?\b)"));
        }
    }
    return grammar;
}

void exclude_marked_lines(std::string_view text, const Marks& marks, Atoms& atoms) {
    for (const Mark& mark : marks) {
        int line = 1;
        const char* counted_to = text.data();
        for (const std::string_view match : mark.line ? mark.line->matches_in(text) : std::vector<std::string_view>{}) {
            // Trim the match, since a pattern such as `^\s*pass` also matches the blank lines before it.
            const std::string_view own = trim(match).empty() ? match : trim(match);
            line += static_cast<int>(std::count(std::exchange(counted_to, own.data()), own.data(), '\n'));
            const int last = line + static_cast<int>(std::ranges::count(own, '\n'));
            for (auto atom = std::ranges::lower_bound(atoms, line, {}, &Atom::line);
                 atom != atoms.end() && atom->line <= last; ++atom) {
                atom->excludes_statement = true;
            }
        }
    }
}

/// Why and where a file cannot be outlined.
struct Obstacle {
    std::string_view reason;
    int line = 0;
    /// The file's comments cannot be trusted, since what looks like a comment may be the rest of a misread string.
    bool doubts_comments = false;
};

std::optional<Obstacle> add_stretch(const Stretch& stretch, int first_line, const Marks& marks,
                                    const Strings& frameworks, Outline& outline) {
    const Grammar& grammar = stretch.grammar;
    AtomisedFile file = atomise(stretch.text, grammar.syntax, first_line, frameworks);
    exclude_marked_lines(stretch.text, marks, file.atoms);
    if (file.renumbered_line > 0) {
        outline.renumbered = true;
        return Obstacle{reasons::renumbered, file.renumbered_line};
    }
    if (const int line = file.unclosed_line > 0 ? file.unclosed_line : nest(file.atoms, stretch.text, grammar)) {
        return Obstacle{.reason = reasons::unpaired, .line = line, .doubts_comments = true};
    }
    for (const int line : file.dropped_lines) {
        outline.statements[static_cast<std::size_t>(line)] = Outline::loose_line;
    }
    append(outline.regions, std::move(file.regions));
    const std::optional<Grammar> marked = marks.empty() ? std::nullopt : std::optional(with_attributes(grammar, marks));
    const Grammar& rules = marked ? *marked : grammar;
    if (const int line = add_functions(file.atoms, rules, stretch.scope, outline)) {
        return Obstacle{reasons::intricate, line};
    }
    outline.lists_heads_on_load = grammar.lists_heads_on_load;
    if (outline.detail == Detail::statements) {
        note_braces_and_bodies(file.atoms, outline);
        note_declarations(file.atoms, rules, stretch.scope, outline);
        note_excluded_lines(file.atoms, rules, stretch.scope, outline);
    }
    return std::nullopt;
}

std::optional<Obstacle> add_code(std::string_view path, std::string_view text, const Marks& marks,
                                 const Strings& frameworks, Outline& outline) {
    const Grammar* grammar = grammar_of(path);
    if (grammar == nullptr || (grammar->head == nullptr && !embeds_code(path))) {
        return Obstacle{"in a language whose functions covscope does not read"};
    }
    if (text.size() > most_scanned_bytes) {
        return Obstacle{reasons::too_large, line_at(text, most_scanned_bytes)};
    }
    if (!embeds_code(path)) {
        return add_stretch({text, *grammar}, 1, marks, frameworks, outline);
    }
    std::ranges::fill(outline.statements, Outline::loose_line);
    if (outline.detail == Detail::statements) {
        note_plain_markup(path, text, outline);
    }
    for (const Stretch& stretch : embedded_code(path, text)) {
        const int first = line_at(text, static_cast<std::size_t>(stretch.text.data() - text.data()));
        std::fill_n(outline.statements.begin() + first, std::ranges::count(stretch.text, '\n') + 1, 0);
        if (const std::optional<Obstacle> obstacle = add_stretch(stretch, first, marks, frameworks, outline)) {
            return obstacle;
        }
    }
    return std::nullopt;
}

/// The fallback for a file that cannot be outlined. It treats every line as possible code. It leaves out comment lines
/// only if the lexer read the whole text cleanly. Otherwise an apparent comment may be part of a misread string.
void note_only_lines(std::string_view path, std::string_view text, const Obstacle& obstacle, Outline& outline) {
    const std::size_t lines = outline.statements.size();
    outline = {.unread = std::string(obstacle.reason),
               .unread_line = obstacle.line,
               .statements = std::vector<int>(lines, Outline::loose_line),
               .renumbered = outline.renumbered,
               .detail = outline.detail,
               .inert_lines = std::vector<bool>(lines)};
    const Grammar* grammar = grammar_of(path);
    if (grammar == nullptr || embeds_code(path) || obstacle.doubts_comments || text.size() > most_scanned_bytes) {
        return;
    }
    AtomisedFile file = atomise(text, grammar->syntax);
    if (file.unclosed_line > 0) {
        return;
    }
    std::ranges::fill(outline.statements, 0);
    for_each_token(path, text, [&](const Token& token) {
        if (token.kind != Token::Kind::comment) {
            std::fill_n(outline.statements.begin() + token.line, token.last_line() - token.line + 1,
                        Outline::loose_line);
        }
    });
    if (outline.detail == Detail::statements) {
        note_braces_and_bodies(file.atoms, outline);
        if (obstacle.line == 0 && nest(file.atoms, text, *grammar) == 0) {
            drop_excluded_lines(file.atoms, *grammar, outline);
        }
    }
}

/// Fills in `Function::inner`. The functions must be sorted.
void note_inner_functions(std::vector<Function>& functions) {
    std::vector<Function*> around;
    for (Function& function : functions) {
        while (!around.empty() && around.back()->lines.last < function.lines.last) {
            around.pop_back();
        }
        // Start the range after the inner function's first line, since that line is also part of a statement of the
        // outer function.
        if (!around.empty() && function.lines.first < function.lines.last) {
            around.back()->inner.push_back({function.lines.first + 1, function.lines.last});
        }
        around.push_back(&function);
    }
}

}  // namespace

Outline outline(std::string_view path, std::string_view text, const Marks& marks, Detail detail,
                const Strings& frameworks) {
    Outline result{.statements = std::vector<int>(static_cast<std::size_t>(line_at(text, text.size())) + 1),
                   .detail = detail};
    result.inert_lines.resize(result.statements.size());
    std::optional<Obstacle> obstacle;
    try {
        obstacle = add_code(path, text, marks, frameworks, result);
    } catch (const Error&) {
        // A regular expression ran past its limit of steps.
        obstacle = {reasons::intricate, 1};
    }
    if (obstacle) {
        note_only_lines(path, text, *obstacle, result);
    }
    for (Function& function : result.functions) {
        function.on_demand = function.on_demand || is_header(path);
    }
    // Reports may list lines past the end of a Kotlin file, for inlined functions, and past the end of a Razor file.
    result.renumbered = result.renumbered || has_trait(path, Trait::reports_lines_past_the_end);
    // Inner functions were added before their outer ones. Reverse the list, so that the stable sort puts the outer
    // function first when both have the same lines.
    std::ranges::reverse(result.functions);
    std::ranges::stable_sort(result.functions, {},
                             [](const Function& one) { return std::pair(one.lines.first, -one.lines.last); });
    note_inner_functions(result.functions);
    return result;
}

bool is_local_function(const Function& function) {
    return function.compiler_generated && split(function.name, ".").size() > 2 && !function.name.ends_with('>');
}

std::string_view attribute_from_compiler(const Function& function, std::string_view text) {
    const auto parts = split(function.name, ".");
    if (function.compiler_generated || parts.size() < 2) {
        return function.compiler_generated ? compiler_generated_attribute : "";
    }
    const bool is_in_ref_struct =
        Regex(R"(\bref\s+(partial\s+)?struct\s+)" + regex_escaped(parts[0]) + "\\b").search(text);
    static const Regex required_member(R"(\b(public|internal)\s+required\s)");
    return is_in_ref_struct || (parts[0] == parts[1] && required_member.search(text)) ? "Obsolete" : "";
}

}  // namespace covscope::sources
