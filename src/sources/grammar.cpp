#include "sources/grammar.hpp"

namespace covscope::sources {

Rule inert(std::string_view pattern) {
    return {.effect = Rule::Effect::inert, .pattern = Regex::hot(pattern)};
}

Rule body(std::string_view pattern, std::string_view reason) {
    return {.effect = Rule::Effect::body, .pattern = Regex::hot(pattern), .reason = reason};
}

Rule doubt(std::string_view pattern, std::string_view reason) {
    return {.effect = Rule::Effect::doubt, .pattern = Regex::hot(pattern), .reason = reason};
}

Rule hint(std::string_view pattern, std::string_view reason) {
    return {.effect = Rule::Effect::hint, .pattern = Regex::hot(pattern), .reason = reason};
}

Rule opens(std::string_view pattern, std::optional<Scope> inner, std::string_view reason) {
    return {.effect = Rule::Effect::opens, .pattern = Regex::hot(pattern), .reason = reason, .inner = inner};
}

Rule heads(std::string_view pattern) {
    return {.effect = Rule::Effect::heads, .pattern = Regex::hot(pattern)};
}

Rule excludes(std::string_view pattern) {
    return {.effect = Rule::Effect::excludes, .pattern = Regex::hot(pattern)};
}

Rule in(Scope scope, Rule rule) {
    rule.only_in = scope;
    return rule;
}

Syntax c_like_syntax() {
    return {.line_comments = {"//"}, .comment_open = "/*", .comment_close = "*/", .quotes = {{"\"", "\""}}};
}

}  // namespace covscope::sources
