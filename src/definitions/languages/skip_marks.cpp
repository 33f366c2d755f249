#include "definitions/languages/skip_marks.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "sources/language.hpp"

namespace covscope::definitions {
namespace {

/// If an `if` guards the statement on this token's line, returns the index of that `if`. Otherwise returns `index`.
std::size_t guard_start(const TokenList& tokens, std::size_t index) {
    std::size_t start = line_start(tokens, index);
    for (int above = 0; above < 2 && start > 0 && !tokens[start].is("if"); ++above) {
        if (above == 1 && !tokens[start].is("{")) {
            break;
        }
        const std::size_t previous = line_start(tokens, start - 1);
        if (tokens[previous].indent >= tokens[start].indent && !tokens[start].is("{")) {
            break;
        }
        start = previous;
    }
    return tokens[start].is("if") ? start : index;
}

bool is_reason(const TokenList& tokens, std::size_t index) {
    const bool is_named = one_of(tokens[index - 1].text, {"=", ":"}) &&
                          one_of(lower(tokens[index - 2].text), {"reason", "disabledreason", "message", "skip"});
    return tokens[index].is_literal() && (is_named || contains(tokens[index].text, " "));
}

}  // namespace

std::string spelling_at(const TokenList& tokens, std::size_t index, bool in_head) {
    const CodeToken& before = tokens[index - 1];
    const bool in_brackets =
        in_head && (before.is("[") || before.is(",") || before.is("<") || before.is(";") || before.is("{"));
    const char* prefix = before.is("@") || in_brackets ? "@" : before.is(".") ? "." : "";
    std::string spelling = prefix + join(tokens.dotted_name(index), ".");
    if (tokens[index].kind == CodeToken::Kind::symbol) {
        spelling += tokens[index].text;
    }
    // Append `0` if the argument is a number, so that a call such as `reader.Skip(4)` is not mistaken for skipping a
    // test.
    const std::string_view argument = tokens[index + 1].is_word() ? tokens[index + 1].text : "";
    return spelling + (!argument.empty() && is_digit(argument[0]) ? "0" : "");
}

const Regex& skip_spellings(std::string_view path) {
    using sources::Family;
    static const std::vector<std::pair<Family, Regex>> by_family{
        {Family::python, Regex(R"(^@.*(?:(?i:skip)|xfail|expectedFailure)|\bmark\.(?:skip|xfail)|\bSkipTest\b)"
                               R"(|^(?:\w*test\.)?(?:skip|skipIf|skipUnless|xfail|importorskip)\(|\.skipTest\()")},
        {Family::javascript,
         Regex(R"(^@?(?:it|test|describe|suite|context|specify|this|t|ctx|testInfo|Deno)(?:\.\w+)*)"
               R"(\.(?:skip|skipIf|runIf|todo|fixme)\b|^x(?:it|test|describe|context|specify)\b|^(?:skip|pending)\($)"
               R"(|^@(?:skip|todo):)")},
        {Family::go, Regex(R"((?:^|\.)Skip(?:f|Now)?\($|^skip\.If\()")},
        {Family::dotnet,
         Regex(R"(^@(?:.*\.)?(?:Ignore|Explicit|Platform|Culture|\w*Condition|Conditional(?:Fact|Theory))"
               R"(|Skip(?!pable)\w*)(?:Attribute)?\b|^@?(?:this\.)?(?:Skip\w*|Ignore(?:Reason)?|Explicit)=$)"
               R"(|\bAssert\.(?:Skip\w*|Ignore|Inconclusive)\b|\bAssume\.That\b|^Skip\.(?:If|Always))"
               R"(|\bSkipException\b|^(?:ptest|skiptest))")},
        {Family::jvm, Regex(R"(^@(?:.*\.)?(?:Ignore|Disabled|Enabled|Requires|PendingFeature)|^@?enabled=$)"
                            R"(|\bassum(?:e|ing)[A-Z]\w*\(|\bAssumptions\.abort\b|\bSkipException\b)"
                            R"(|^(?:ignore|x(?:it|test|describe|context|should))\()")},
        {Family::rust, Regex(R"(^@ignore\b)")},
        {Family::c, Regex(R"(^\w*SKIP\w*\(|^DISABLED_|^doctest\.skip\b)")},
    };
    static const Regex others(
        R"(^[@.]?(?:[Ss]kip|pending|x(?:it|describe|context))\b|markTest(?:Skipped|Incomplete)|^@Requires|^XCTSkip)");
    const auto found =
        std::ranges::find_if(by_family, [&](const auto& row) { return sources::belongs_to(path, row.first); });
    return found == by_family.end() ? others : found->second;
}

bool is_focus(std::string_view spelling) {
    static const Regex focus(
        R"(^@?(?:(?:it|test|describe|suite|context|specify)(?:\.\w+)*\.only\b|f(?:it|describe)\())");
    return focus.search(spelling);
}

bool sets_up_tests(std::string_view name) {
    static const Regex hook(R"(^(?i:set_?up)|^(?:pytestmark|__init__|init|TestMain|Initialize(?:Async)?)$|^@?autouse=)"
                            R"(|^@(?:.*\.)?(?:Before|(?:OneTime)?SetUp|(?:Test|Class|Assembly)Initialize))");
    return hook.search(name);
}

std::string skip_text(const TokenList& tokens, std::size_t index, const std::string& spelling) {
    static const Regex has_condition(
        R"((?i)if(?!ied|y)|unless|when|assum|condition|importor|xfail|requires|platform|culture|abledon|[=:]$)");
    std::size_t end = index;
    tokens.dotted_name(end);
    if (has_condition.search(spelling)) {
        end = tokens[end].opens() ? tokens.after(end) : end + 2;
    }
    std::string text;
    for (std::size_t i = guard_start(tokens, index); i < std::min(end, tokens.size()); ++i) {
        // Leave out commas and brackets, which formatters add and drop.
        if (!is_reason(tokens, i) && !tokens[i].is(",") && !tokens[i].opens() && !tokens[i].closes()) {
            text.append(tokens[i].text).append(" ");
        }
    }
    return text;
}

}  // namespace covscope::definitions
