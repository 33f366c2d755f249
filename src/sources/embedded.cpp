#include "sources/embedded.hpp"

#include "base/text.hpp"
#include "sources/language.hpp"

namespace covscope::sources {
namespace {

/// `text` starts just inside a `{`. Returns the part of it before the matching `}`.
std::string_view rest_of_block(std::string_view text, const Syntax& syntax) {
    Lexer lexer(text, syntax);
    int depth = 1;
    while (const std::optional<Token> token = lexer.next()) {
        depth += token->text == "{" ? 1 : token->text == "}" ? -1 : 0;
        if (depth == 0) {
            return {text.begin(), token->text.begin()};
        }
    }
    return text;
}

/// Chooses the grammar for a script from the `lang` attribute of its opening `<script>` tag.
const Grammar& grammar_of_script(std::string_view tag) {
    static const Grammar plain = in_component(typescript_grammar());
    static const Grammar with_jsx = in_component(javascript_grammar());
    static const Regex may_hold_jsx(R"(\blang=["']?[jt]sx\b)");
    return may_hold_jsx.search(tag) ? with_jsx : plain;
}

}  // namespace

bool embeds_code(std::string_view path) {
    return has_trait(path, Trait::embeds_csharp) || has_trait(path, Trait::embeds_script);
}

std::vector<Stretch> embedded_code(std::string_view path, std::string_view text) {
    // Both patterns skip the markup's comments.
    static const Regex razor_start(R"((?ms)@\*.*?\*@(*SKIP)(*F)|^[ \t]*+@(?:code|functions)\s*+\{)");
    static const Regex script_start(R"((?ms)<!--.*?-->(*SKIP)(*F)|^<script\b(?:"[^"]*+"|[^>"])*+>)");
    const bool is_razor = has_trait(path, Trait::embeds_csharp);
    std::vector<Stretch> stretches;
    for (const std::string_view start : (is_razor ? razor_start : script_start).matches_in(text)) {
        const std::string_view rest(start.end(), text.end());
        const Grammar& grammar = is_razor ? *grammar_of(".cs") : grammar_of_script(start);
        if (stretches.empty() || start.begin() >= stretches.back().text.end()) {
            stretches.push_back(
                {is_razor ? rest_of_block(rest, grammar.syntax) : rest.substr(0, rest.find("</script>")), grammar,
                 is_razor ? BlockKind::type : BlockKind::file});
        }
    }
    return stretches;
}

}  // namespace covscope::sources
