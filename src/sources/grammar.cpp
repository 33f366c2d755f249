#include "sources/grammar.hpp"

namespace covscope::sources {

StatementRule inert(std::string_view pattern) {
    return {.effect = StatementRule::Effect::inert, .pattern = Regex::hot(pattern)};
}

StatementRule body(std::string_view pattern, std::string_view reason) {
    return {.effect = StatementRule::Effect::body, .pattern = Regex::hot(pattern), .reason = reason};
}

StatementRule doubt(std::string_view pattern, std::string_view reason) {
    return {.effect = StatementRule::Effect::doubt, .pattern = Regex::hot(pattern), .reason = reason};
}

StatementRule doubt(std::string_view pattern, UnlistedReason reason) {
    StatementRule rule = doubt(pattern, std::string_view(reason));
    rule.may_go_unlisted = true;
    return rule;
}

StatementRule macro(std::string_view pattern) {
    StatementRule rule = doubt(pattern, reasons::macros);
    rule.doubts_functions = true;
    return rule;
}

StatementRule hint(std::string_view pattern, std::string_view reason) {
    return {.effect = StatementRule::Effect::hint, .pattern = Regex::hot(pattern), .reason = reason};
}

StatementRule opens(std::string_view pattern, std::optional<BlockKind> inner, std::string_view reason) {
    return {.effect = StatementRule::Effect::opens, .pattern = Regex::hot(pattern), .reason = reason, .inner = inner};
}

StatementRule heads(std::string_view pattern) {
    return {.effect = StatementRule::Effect::heads, .pattern = Regex::hot(pattern)};
}

StatementRule excludes(std::string_view pattern) {
    return {.effect = StatementRule::Effect::excludes, .pattern = Regex::hot(pattern)};
}

StatementRule in(BlockKind scope, StatementRule rule) {
    rule.only_in = scope;
    return rule;
}

StatementRule only_if(bool (*condition)(const ItemRun& items), StatementRule rule) {
    rule.condition = condition;
    return rule;
}

Syntax c_like_syntax() {
    return {.line_comments = {"//"}, .comment_open = "/*", .comment_close = "*/", .quotes = {{"\"", "\""}}};
}

}  // namespace covscope::sources
