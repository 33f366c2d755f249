#include "manifests/packages/token_spans.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "covscope/base/error.hpp"

namespace covscope::manifests {

void require_paired_brackets(const std::string& path, Tokens tokens) {
    for (const CodeToken& token : tokens) {
        if (token.reach == 0 && (token.opens() || token.closes())) {
            throw Error({path, token.line},
                        excerpt(token.text) +
                            (token.opens() ? " is never closed; the file may be cut short" : " closes no bracket"));
        }
    }
}

bool begins_with(Tokens tokens, Words spellings) {
    return tokens.size() >= spellings.size() &&
           std::equal(spellings.begin(), spellings.end(), tokens.begin(),
                      [](std::string_view spelling, const CodeToken& token) { return token.is(spelling); });
}

Tokens inside_brackets(Tokens tokens) {
    const bool whole = !tokens.empty() && tokens[0].opens() && tokens[0].reach > 0 && tokens[0].reach < tokens.size();
    return whole ? tokens.subspan(1, tokens[0].reach - 1) : Tokens();
}

std::vector<Tokens> comma_separated(Tokens tokens) {
    std::vector<Tokens> parts;
    std::size_t start = 0;
    for (std::size_t i = 0; i < tokens.size(); i += tokens[i].opens() ? tokens[i].reach + 1 : 1) {
        if (tokens[i].is(",")) {
            parts.push_back(tokens.subspan(start, i - start));
            start = i + 1;
        }
    }
    if (start < tokens.size()) {
        parts.push_back(tokens.subspan(start));
    }
    return parts;
}

Tokens argument_named(Tokens call, std::string_view name, std::string_view sign) {
    for (const Tokens argument : comma_separated(inside_brackets(call))) {
        if (begins_with(argument, {name, sign})) {
            return argument.subspan(2);
        }
    }
    return {};
}

Strings strings_among(Tokens tokens) {
    return mapped(those_that(tokens, &CodeToken::is_literal),
                  [](const CodeToken& one) { return std::string(one.text); });
}

}  // namespace covscope::manifests
