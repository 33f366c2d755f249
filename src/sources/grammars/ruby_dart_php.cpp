// Languages for which we can tell whether a file has method bodies, but do not outline the functions.
#include "sources/grammar.hpp"

namespace covscope::sources {
namespace {

constexpr Quote::Escape escaped = Quote::Escape::backslash;
constexpr Quote::Escape verbatim = Quote::Escape::none;

}  // namespace

Grammar ruby_grammar() {
    Syntax syntax{.line_comments = {"#"},
                  .comment_open = "=begin",
                  .comment_close = "\n=end",
                  .quotes = {{"\"", "\"", escaped, false, "#{"}, {"'", "'"}, {"%r{", "}"}, {"%(", ")"}},
                  .raw_strings = RawStrings::heredoc,
                  .regex_literals = true,
                  .line_joiner = "\\"};
    for (const std::string_view open : {"%w[", "%i[", "%w(", "%i(", "%q(", "%Q(", "%r("}) {
        syntax.quotes.push_back({open, open.ends_with('[') ? "]" : ")", escaped, true});
    }
    return {.syntax = std::move(syntax),
            .layout = Layout::indentation,
            .joiners = {","},
            .rules = {
                inert(R"(^(end|private|protected|public)( ;)?$|^require(_relative)? )"),
                opens(R"(^(class|module|if|unless|else|elsif|begin)\b.*\{\S*\}$)"),
                // Method definitions, blocks and calls count as code. Ruby's coverage lists every `def`, even an empty
                // one, and any call that runs while the file loads.
                body(R"(^(\w+ )?def |\bdo\b|- ?> |^[a-z_]\w* [^=]|\. \w)"),
                doubt("", reasons::initialisers),
            }};
}

Grammar dart_grammar() {
    Syntax syntax = c_like_syntax();
    syntax.comments_nest = true;
    syntax.quotes.clear();
    for (const std::string_view raw : {"r'''", R"(r""")", "r'", "r\""}) {
        const std::string_view quote = raw.substr(1);
        syntax.quotes.push_back({raw, quote, verbatim, quote.size() > 1});
        syntax.quotes.push_back({quote, quote, escaped, quote.size() > 1, "${"});
    }
    return {.syntax = std::move(syntax),
            .joiners = {","},
            .attributes = Attributes::at_sign,
            .rules = {
                inert(R"(^(library|import|export|part|typedef|external)\b|^;$)"),
                opens(R"(^(\w+ )*(class|mixin|extension|enum) [^=]*\{\S*\}$)", BlockKind::type),
                // Reports need not list a variable's initial value, even if it is a function. Dart measures the value
                // only after something has read the variable.
                doubt(R"(^[^()]* = )", reasons::initialisers),
                body(R"( => |(\(\S*\)|\bget \w+)( \S+)* \{[^}]+\}$)"),
                doubt(R"(^(const |factory )?[A-Z_]\w* (\. \w+ )?\()", reasons::constructors),
                in(BlockKind::type, inert(R"(^[^={]*;$)")),
            }};
}

Grammar php_grammar() {
    return {.syntax = {.line_comments = {"//", "#"},
                       .comment_open = "/*",
                       .comment_close = "*/",
                       .quotes = {{"\"", "\"", escaped, true}, {"'", "'", escaped, true}},
                       .raw_strings = RawStrings::heredoc},
            .rules = {
                opens(R"(^(< \? php )?(\w+ )*(class|trait|enum|namespace) [^;]*\{\S*\}$)", BlockKind::type),
                inert(R"(^(< \? php )?(namespace|use|declare|interface)\b|^\? >$)"),
                body(R"(\bfunction\b.*\{[^}]+\}( ;)?$)"),
                opens(R"(^(< \? php )?if \(\S*\) \{\S*\}$)"),
                in(BlockKind::type, inert(R"(^[^{]*;$)")),
            }};
}

}  // namespace covscope::sources
