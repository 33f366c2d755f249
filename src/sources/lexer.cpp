#include "sources/lexer.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "sources/grammar.hpp"
#include "sources/tokens.hpp"

namespace covscope::sources {

void for_each_token(std::string_view path, std::string_view text, const std::function<void(const Token&)>& visit) {
    if (const Grammar* grammar = grammar_of(path)) {
        Lexer lexer(text, grammar->syntax);
        while (const std::optional<Token> token = lexer.next()) {
            visit(*token);
        }
    }
}

std::string code_only(std::string_view path, std::string_view text, Literals literals) {
    std::string code(text);
    for_each_token(path, text, [&](const Token& token) {
        const bool blanks_literal =
            literals == Literals::blanked || (literals == Literals::long_blanked && contains(token.text, "\n"));
        const bool is_literal = token.kind == Token::Kind::literal || token.kind == Token::Kind::prose;
        if (token.kind == Token::Kind::comment || (is_literal && blanks_literal)) {
            std::ranges::transform(token.text, code.begin() + (token.text.data() - text.data()),
                                   [](char c) { return c == '\n' ? c : ' '; });
        }
    });
    return code;
}

}  // namespace covscope::sources
