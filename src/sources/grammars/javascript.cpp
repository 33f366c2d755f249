#include "base/text.hpp"
#include "sources/grammar.hpp"
#include "sources/script_types.hpp"

namespace covscope::sources {

/// The grammar for TypeScript. Types are erased before the rules below are matched, so those rules see only the keyword
/// and the name of a `type` or `interface` declaration.
Grammar typescript_grammar() {
    Syntax syntax = c_like_syntax();
    syntax.quotes = {{"\"", "\""}, {"'", "'"}, {"`", "`", Quote::Escape::backslash, true, "${"}};
    syntax.regex_literals = true;
    syntax.in_names = '$';
    return {.syntax = syntax,
            .layout = Layout::lines,
            .read_types = erase_script_types,
            .joiners = split("= , . ? : + - | & < => as extends from implements keyof satisfies", " "),
            .boundary = javascript_boundary,
            .attributes = Attributes::at_sign,
            .rules =
                {
                    in(BlockKind::type, inert(R"(^(\w+ )*(abstract|declare) \w)")),
                    in(BlockKind::type, body(R"( = .*(=>|\(|\bnew )|\) \{|^static \{[^}])")),
                    in(BlockKind::type, doubt("", reasons::initialisers)),
                    inert(R"(^import [^(.]|^export (type )?[*{]|^export (import|as) |^"( ;)?$)"),
                    inert(R"(^(export |default )*(declare|interface|(opaque )?type|(const )?enum) \w)"),
                    inert(R"(^export (default|=) [\w .]+;?$)"),
                    inert(R"(^(export )?(const|let|var) \w+)"
                          R"(( = (- )?("|0|true|false|null|undefined)( as const)?)?( ;)?$)"),
                    opens(R"(^(export )?(namespace|module) \w[\w .]*\{)"),
                    hint(R"(^(export |default |abstract )*class\b)", reasons::constructors),
                    opens(R"(^(export |default |abstract )*class\b)", BlockKind::type),
                    body(R"(\bfunction\b.*\{\S*\}|=>)"),
                    // Reports need not list an overload's signature or a default export, since Istanbul counts neither
                    // as a statement.
                    doubt(R"(^(export |default |async )*function\b|^export default )", reasons::initialisers),
                    body(R"((?<!require) \(|^(try|do|throw|await) |\bnew )"),
                    doubt("", reasons::initialisers),
                },
            .head = javascript_head,
            .braces = javascript_braces,
            // `idle` matches the statements that reports do not list: declarations with no initial value, and lone
            // strings such as `"use strict"`.
            .idle = Regex::hot(
                R"(^(let|var) \w+( , \w+)*( ;)?$|^(async )?function\b|^(type|interface|declare) \w|^"( ;)?$)"),
            .lists_heads_on_load = true};
}

Grammar javascript_grammar() {
    Grammar grammar = typescript_grammar();
    grammar.syntax.jsx = true;
    return grammar;
}

Grammar in_component(Grammar script) {
    // Vue's macros (`defineProps`) and Svelte's runes (`$props`) look like calls, but the compiler replaces them, so
    // reports need not list them. The pattern spells `$props` as `_props`, since `$` is replaced by `_` before rules
    // are matched.
    script.rules.insert(
        script.rules.begin(),
        doubt(R"(^((const|let) \S+ = )?(define(Props|Emits|Options|Slots|Expose|Model|PageMeta)|withDefaults|)"
              R"(_(props|state|derived|bindable)( \. \w+)?) \(\S*\)( ;)?$)",
              reasons::initialisers));
    return script;
}

}  // namespace covscope::sources
