#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/regex.hpp"
#include "sources/atoms.hpp"
#include "sources/boundaries.hpp"
#include "sources/braces.hpp"
#include "sources/heads.hpp"
#include "sources/tokens.hpp"

// Describes each language to the scanner. The scanner splits a file into statements and matches rules against
// each statement's *shape*: its tokens with one space between them, where a literal is `"`, a number is `0`, and a
// bracketed group or indented block is `()` when empty, `(=>)` when it holds a function, and `(_)` otherwise.
//
//     int Next(int n) { return n + 1; }      has the shape      int Next (_) {_}
namespace covscope::sources {

/// What kind of block a statement stands in.
enum class BlockKind { file, type, contract, function };

struct StatementRule {
    enum class Effect {
        inert,     ///< Nothing to execute.
        body,      ///< Executable code. If `reason` is set, coverage reports may omit it.
        doubt,     ///< May be code.
        hint,      ///< May be code, and the later rules still apply.
        opens,     ///< Has blocks to scan, as a class does. If `reason` is set, reports may omit the code in them.
        heads,     ///< Nothing to execute, but its attributes apply to the rest of its block.
        excludes,  ///< For attributes: coverage tools leave the statement out.
    };

    Effect effect;
    Regex pattern;
    /// Why a coverage report may omit the statement, as a phrase that messages print after the words "it is".
    std::string_view reason{};
    /// For `opens`: the kind of the statement's blocks. If unset, they are of the same kind as the enclosing block.
    std::optional<BlockKind> inner{};
    std::optional<BlockKind> only_in{};
    /// For the effect `doubt`: coverage reports may also omit the functions inside the statement.
    bool doubts_functions = false;
    /// For `doubt`: the statement is a declaration that some collectors list and others do not.
    bool may_go_unlisted = false;
    /// A further test of the statement, for when its shape does not show enough.
    bool (*condition)(const ItemRun& items) = nullptr;
};
using StatementRules = std::vector<StatementRule>;

/// A reason for a `doubt` rule that also sets `may_go_unlisted`. Use it for declarations that only some coverage
/// collectors list.
struct UnlistedReason : std::string_view {};

StatementRule inert(std::string_view pattern);
StatementRule body(std::string_view pattern, std::string_view reason = {});
StatementRule doubt(std::string_view pattern, std::string_view reason);
StatementRule doubt(std::string_view pattern, UnlistedReason reason);
/// A rule for a macro call. The macro may expand to code, and may drop or rewrite any function in its arguments.
StatementRule macro(std::string_view pattern);
StatementRule hint(std::string_view pattern, std::string_view reason);
StatementRule opens(std::string_view pattern, std::optional<BlockKind> inner = {}, std::string_view reason = {});
StatementRule heads(std::string_view pattern);
StatementRule excludes(std::string_view pattern);
StatementRule in(BlockKind scope, StatementRule rule);
StatementRule only_if(bool (*condition)(const ItemRun& items), StatementRule rule);

/// How a language marks the end of a statement and the extent of a block.
enum class Layout { semicolons, lines, indentation };

/// How a language writes an attribute: `brackets` is `[A]`, `hash_brackets` is `#[a]`, `at_sign` is `@A`,
/// `angled_brackets` is `[<A>]`, and `angles` is `<A>`.
enum class Attributes { none, brackets, hash_brackets, at_sign, angled_brackets, angles };

struct Grammar {
    Syntax syntax{};
    Layout layout = Layout::semicolons;
    /// A line that is indented less normally closes the deeper blocks. If this is false, a line that starts with a
    /// string literal does not close them.
    bool indents_strings = false;
    /// Removes type syntax from the tokens, or groups it into single items, so that it is not mistaken for code. It
    /// runs after brackets are paired.
    void (*read_types)(Atoms& nested_atoms) = nullptr;
    /// Tokens that continue a statement past an adjacent line break or closing brace.
    std::vector<std::string_view> joiners{};
    BoundaryRule boundary = nullptr;
    /// The language ignores case, so statements are put in lower case before rules are matched.
    bool ignores_case = false;
    Attributes attributes = Attributes::none;
    /// Rules that are matched against all the tokens of each attribute. The effects `inert`, `doubt` and `excludes`
    /// apply to the whole statement that has the attribute.
    StatementRules attribute_rules{};
    /// The first rule that matches decides. A statement that matches none may be code.
    StatementRules rules{};
    /// Null for a language whose functions are not read.
    HeadFinder head = nullptr;
    BraceReader braces = indented_braces;
    /// Coverage reports never list some statements inside a function, such as `static_assert`. This pattern matches
    /// those statements.
    std::optional<Regex> idle{};
    /// Reports list a function's signature, such as Python's `def` line, as a statement that runs when the file is
    /// loaded. A hit on that line therefore does not show that the body ran.
    bool lists_heads_on_load = false;
    /// Returns why reports may omit this whole file even if it has code, for example because it is a header. The reason
    /// is empty if there is none.
    Condition (*file_doubt)(std::string_view path, const AtomisedFile& file) = nullptr;
};

/// Returns null for a file in no programming language.
const Grammar* grammar_of(std::string_view path);

/// At most this many bytes of a file are scanned.
constexpr std::size_t most_scanned_bytes = std::size_t{4} << 20U;

/// Reasons why reports may omit a file or why it has no outline, shared by several grammars. Messages print them after
/// the words "it is".
namespace reasons {
constexpr UnlistedReason initialisers{"only declarations and initial values"};
constexpr std::string_view auto_properties = "only declarations and auto-properties, which some collectors skip";
constexpr std::string_view constructors = "only types whose code the compiler writes";
constexpr std::string_view unread = "in a language that covscope does not read";
constexpr UnlistedReason macros{"only declarations and macros"};
constexpr std::string_view too_large = "too large to read whole";
constexpr std::string_view unpaired = "hard to read, as a bracket, comment, string or tag is left open";
constexpr std::string_view renumbered = "renumbered by a line directive";
constexpr std::string_view intricate = "too intricate to read";
}  // namespace reasons

/// A syntax with `//` and `/* */` comments, and `"` strings.
Syntax c_like_syntax();

Grammar csharp_grammar();
Grammar fsharp_grammar();
Grammar visual_basic_grammar();
Grammar c_grammar();
Grammar cpp_grammar();
Grammar header_grammar();
Grammar rust_grammar();
Grammar go_grammar();
Grammar java_grammar();
Grammar kotlin_grammar();
/// Also reads JSX and TypeScript's types.
Grammar javascript_grammar();
/// Does not read JSX, since in a `.ts` file `<T>a` is a cast.
Grammar typescript_grammar();
/// Adapts the JavaScript or TypeScript grammar to the script of a Vue or Svelte file.
Grammar in_component(Grammar script);
Grammar python_grammar();
Grammar ruby_grammar();
Grammar dart_grammar();
Grammar php_grammar();
/// For the languages that have no grammar of their own.
Grammar braces_grammar();
Grammar shell_grammar();
Grammar powershell_grammar();
Grammar hash_comment_grammar();
Grammar dash_comment_grammar();
Grammar percent_comment_grammar();
Grammar lisp_grammar();
Grammar ml_grammar();
Grammar fortran_grammar();
Grammar template_grammar();
Grammar unread_grammar();

}  // namespace covscope::sources
