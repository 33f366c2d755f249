#include "sources/grammar.hpp"

namespace covscope::sources {

Grammar python_grammar() {
    using enum Quote::Escape;
    return {
        .syntax = {.line_comments = {"#"},
                   .quotes = {{R"(""")", R"(""")", backslash, true},
                              {"'''", "'''", backslash, true},
                              {"\"", "\""},
                              {"'", "'"}},
                   .formatted_strings = true,
                   .line_joiner = "\\"},
        .layout = Layout::indentation,
        .indents_strings = true,
        .attributes = Attributes::at_sign,
        .rules =
            {
                inert(R"(^((async )?def .*: |class .*: )?(([rRuU] )?"|\.\.\.|pass)( ;)?$)"),
                doubt(R"(^raise NotImplementedError\b)", "only abstract methods"),
                in(BlockKind::function, body("")),
                inert(R"(^(import|from|__all__) |^type \w|^if ((\w+ \. )?TYPE_CHECKING|False|not __debug__) :)"),
                opens(R"(^(async )?def .*: \{\S*\}$)", BlockKind::function),
                opens(R"(^(class|if|elif|else|try|except|finally)\b.*: \{\S*\}$)"),
                body(R"(^(async|def|for|while|with|raise|assert) |\blambda |^\w+ (\. \w+ )*\(\S*\)[^=]*$)"),
                inert(
                    R"(^(\w+ (: [^=]*)?= )+(- |[rbu] )?("|0|True|False|None|\.\.\.)( ;)?$|^(?!(else|try|except|finally) )\w+ : [^=]*$)"),
                // Reports need not list a call that only declares a type or a field, such as `TypeVar(...)`.
                doubt(R"(\b(TypeVar|TypeVarTuple|ParamSpec|NewType|NamedTuple|namedtuple|TypedDict|[Ff]ield|auto) \()",
                      reasons::initialisers),
                body(R"(= .*\w \()"),
                doubt("", reasons::initialisers),
            },
        .head = python_head,
        .idle = Regex::hot(R"(^(([rRuU] )?"|\.\.\.|pass)( ;)?$|^(global|nonlocal) |^raise NotImplementedError\b|)"
                           R"(^(?!(else|try|except|finally) )\w+ : [^={]*$)"),
        .lists_heads_on_load = true};
}

}  // namespace covscope::sources
