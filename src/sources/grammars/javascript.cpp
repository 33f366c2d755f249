#include "base/text.hpp"
#include "sources/grammar.hpp"

namespace covscope::sources {

/// TypeScript's too, as it only adds to JavaScript.
Grammar javascript_grammar() {
    Syntax syntax = c_like_syntax();
    syntax.quotes = {{"\"", "\""}, {"'", "'"}, {"`", "`", Quote::Escape::backslash, true, "${"}};
    syntax.regex_literals = true;
    return {
        .syntax = syntax,
        .layout = Layout::lines,
        .joiners = split("= , . ? : + - | & < => as extends from implements keyof satisfies", " "),
        .attributes = Attributes::at_sign,
        .rules =
            {
                in(BlockKind::type, inert(R"(^(\w+ )*(abstract|declare) \w)")),
                in(BlockKind::type, body(R"( = .*(=>|\(|\bnew )|\) (: .*)?\{\S*\}$|^[^:]*\) \{|^static \{[^}])")),
                in(BlockKind::type, doubt("", reasons::initialisers)),
                inert(R"(^import [^(.]|^export (type )?[*{]|^export (import|as) |^"( ;)?$)"),
                inert(R"(^(export |default )*(declare|interface|(opaque )?type|(const )?enum) \w)"),
                inert(R"(^export (default|=) [\w .]+;?$)"),
                inert(R"(^(export )?(const|let|var) \w+( : ((?! = ).)*)?)"
                      R"(( = (- )?("|0|true|false|null|undefined)( as const)?)?( ;)?$)"),
                opens(R"(^(export )?(namespace|module) \w[\w .]*\{)"),
                hint(R"(^(export |default |abstract )*class\b)", reasons::constructors),
                opens(R"(^(export |default |abstract )*class\b)", BlockKind::type),
                body(R"(\bfunction\b.*\{\S*\}|=>)"),
                // Istanbul counts no statement in an overload's signature or in a default export.
                doubt(R"(^(export |default |async )*function\b|^export default )", reasons::initialisers),
                body(R"((?<!require) \(|^(try|do|throw|await) |\bnew )"),
                doubt("", reasons::initialisers),
            },
        .head = javascript_head,
        // Declarations with no value, and the members of a type that looks like a function's body.
        .idle = Regex::hot(
            R"(^(let|var) \w+( : ((?! = ).)*|( , \w+)*)( ;)?$|^(async )?function\b|^(type|interface|declare) \w|^"( ;)?$|)"
            R"(^(readonly )?(\w+|"|\[\S*\]) (\? )?(\(\S*\) )?:(?! (for|while|do) )(?<!default :))"),
        .lists_heads_on_load = true};
}

}  // namespace covscope::sources
