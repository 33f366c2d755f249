#include "base/text.hpp"
#include "sources/grammar.hpp"

namespace covscope::sources {
namespace {

using reasons::auto_properties;

/// Matches the attributes that make coverlet or Microsoft's collector exclude code by default. An attribute that
/// targets the assembly or module is not matched, since it does not belong to the statement after it.
StatementRule dotnet_exclusion() {
    return excludes(R"((?i)^(?![\[< ]*(assembly|module) :).*[\[<,.:] )"
                    R"((ExcludeFrom(Code)?Coverage|GeneratedCode|DebuggerNonUserCode|DebuggerHidden)(Attribute)?\b)");
}

}  // namespace

Grammar csharp_grammar() {
    using enum Quote::Escape;
    Syntax syntax = c_like_syntax();
    syntax.quotes = {{"\"", "\""},
                     {"$\"", "\"", backslash, false, "{"},
                     {"@\"", "\"", doubling, true},
                     {"$@\"", "\"", doubling, true, "{"},
                     {"@$\"", "\"", doubling, true, "{"}};
    syntax.raw_strings = RawStrings::csharp;
    syntax.characters = true;
    syntax.directives = true;
    syntax.holes_have_formats = true;
    return {.syntax = syntax,
            .joiners = split("= , . ? : + - | &", " "),
            .boundary = expression_boundary,
            .attributes = Attributes::brackets,
            .attribute_rules = {dotnet_exclusion()},
            .rules =
                {
                    inert(R"(^(global )?using (static |unsafe )?(\w+ = .*|[^=({]*);$|^extern alias )"),
                    opens(R"(^namespace )"),
                    inert(R"(^(\w+ )*(enum|delegate|const) [\w@(])"),
                    hint(R"(^(\w+ )*(record [\w@]|(class|struct) \w+ (<[^(:{]*> )?\())", reasons::constructors),
                    opens(R"(^(\w+ )*interface [\w@])", BlockKind::contract),
                    opens(R"(^(\w+ )*(class|struct|record) [\w@])", BlockKind::type),
                    in(BlockKind::type, opens(R"(^extension (<.*> )?\(\S*\) (where [^{]*)?\{)", BlockKind::type)),
                    body(R"(\) (where [^{]*)?\{| => |^(\w+ )*(get|set|init|add|remove) \{)"),
                    in(BlockKind::type, doubt(R"(^[^=]* \{_\} = (?!.*=>))", reasons::initialisers)),
                    body(R"( = (new\b|.*(=>|(?<!nameof|default|sizeof)(?<=[\w>]) \()))"),
                    in(BlockKind::file, body(R"(^(return|throw|try|do) |=>)")),
                    in(BlockKind::file, doubt("", "only top-level statements")),
                    hint(" = ", reasons::initialisers),
                    inert(R"(^(\w+ )*(abstract|extern) )"),
                    opens(R"(\{)"),
                    in(BlockKind::type, doubt(R"(^(\w+ )*(get|set|init) ;)", auto_properties)),
                    inert(";$"),
                },
            .head = csharp_head,
            .braces = csharp_braces,
            // Reports need not list calls to `Debug`, `Trace` and `Contract`. Their methods are `[Conditional]`, so the
            // compiler may drop the calls.
            .idle = Regex::hot(R"(^(\w+ \. )*(Debug|Trace|Contract) \. )")};
}

Grammar fsharp_grammar() {
    using enum Quote::Escape;
    return {
        .syntax = {.line_comments = {"//"},
                   .comment_open = "(*",
                   .comment_close = "*)",
                   .comments_nest = true,
                   .quotes = {{R"(""")", R"(""")", none, true},
                              {"\"", "\"", backslash, true},
                              {"@\"", "\"", doubling, true},
                              {"``", "``", none}},
                   .characters = true,
                   .in_names = '\'',
                   .directives = true},
        .layout = Layout::indentation,
        .boundary = fsharp_boundary,
        .attributes = Attributes::angled_brackets,
        .attribute_rules = {dotnet_exclusion(), inert(R"(\bLiteral(Attribute)? >)")},
        .rules =
            {
                inert(R"(^(open|extern|exception [^{]*$|abstract|inherit [^(]*$|val|end$)|^(do )?(\(\))?$|^do \{_\}$)"),
                heads(R"(^module [^={]*$)"),
                opens(R"(^(namespace|module)\b)"),
                in(BlockKind::file, body(R"(^and (private |internal )*+(?!inline )[a-z]\w* [^=:<,])")),
                hint(R"(^(type|and) [^=]*\(|^(type|and) [^=]*\{\S*\}$)", reasons::constructors),
                opens(R"(^(type|and|interface|class|struct|with|exception)\b)", BlockKind::type),
                doubt(R"(^(\w+ )*(member|override|default) val )", auto_properties),
                body(R"(^(\w+ )*(let|member) (rec )?inline )", "only inline functions"),
                body(R"(^(static )?(member|override|default) .*(=|\{)|^(\w+ )?new .*=)"),
                body(R"(^(static )?let (rec |private |internal |public )*+(?!mutable )\S+ [^=:<,])"),
                body(R"(^(static )?let .*(= (fun|function) |> [(\w].* =))"),
                doubt(R"(^(static )?(let|do) )", reasons::initialisers),
                // In F#, a type's members may be indented below a record's fields or a union's last case, so look
                // inside that indented block.
                in(BlockKind::type, opens(R"(^(private |internal )?[|{].* \{\S*\}$)")),
                in(BlockKind::type, inert(R"(^(private |internal )?(\||\{|(mutable )?\w+ (:|of) |delegate of ))")),
            },
        .head = fsharp_head};
}

Grammar visual_basic_grammar() {
    using enum Quote::Escape;
    return {
        .syntax = {.line_comments = {"'", "REM ", "Rem ", "rem "},
                   .quotes = {{"\"", "\"", doubling, true}},
                   .directives = true,
                   .line_joiner = "_"},
        .layout = Layout::indentation,
        .joiners = split("end = , . & +", " "),
        .boundary = visual_basic_boundary,
        .ignores_case = true,
        .attributes = Attributes::angles,
        .attribute_rules = {dotnet_exclusion()},
        .rules =
            {
                opens(R"(^namespace )"),
                inert(R"(^(\w+ )*(interface|enum) [\w\[])"),
                opens(R"(^(\w+ )*(class|module|structure) [\w\[])", BlockKind::type),
                doubt(R"(^(\w+ )*partial (\w+ )*sub )", "only partial methods"),
                body(R"(\bend (sub|function|get|set|operator|property|event)\b)"),
                inert(R"(^(imports|option|inherits|implements) |^(\w+ )*(const|delegate|declare|mustoverride|event) )"),
                body(R"((=|\bas) new )"),
                doubt(R"(^(\w+ )*property )", auto_properties),
                doubt(R"( = |\(_\) as )", reasons::initialisers),
                in(BlockKind::type, inert(R"(\bas )")),
            },
        .head = visual_basic_head};
}

}  // namespace covscope::sources
