#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "definitions/languages/languages.hpp"
#include "sources/language.hpp"

namespace covscope::definitions {
namespace {

bool takes_a_title(std::string_view word) {
    return one_of(word,
                  {"it",          "test",      "specify",   "describe", "context",       "suite",        "group",
                   "xit",         "xtest",     "xdescribe", "fit",      "fdescribe",     "scenario",     "feature",
                   "should",      "testCase",  "testAsync", "testTask", "testCaseAsync", "testProperty", "testTheory",
                   "testWidgets", "TEST_CASE", "SECTION",   "SUBCASE",  "SCENARIO"});
}

/// Replaces fields such as `%s` and `$name` with `*`, since `test.each` fills them in from its table.
std::string with_row_fields_open(std::string_view title) {
    std::string open;
    for (std::size_t i = 0; i < title.size(); ++i) {
        if (title[i] == '%' && i + 1 < title.size()) {
            open += title[++i] == '%' ? '%' : '*';
        } else if (title[i] == '$') {
            open += '*';
            while (i + 1 < title.size() && (is_word(title[i + 1]) || title[i + 1] == '.' || title[i + 1] == '#')) {
                ++i;
            }
        } else {
            open += title[i];
        }
    }
    return open;
}

/// The first argument as a title, with `*` for each part that is not a literal.
std::string title_argument(const TokenList& tokens, std::size_t open) {
    std::string title;
    for (std::size_t i = open + 1; i < tokens.close_of(open) && !tokens[i].is(","); i = tokens.after(i)) {
        if (tokens[i].is_literal()) {
            title += title_in(tokens[i]);
        } else if (!tokens[i].is("+") && !title.ends_with('*')) {
            title += '*';
        }
    }
    return title;
}

struct TitledBlock {
    std::string title;
    /// The index of the block's last token.
    std::size_t end = 0;
    /// How many braces are open where the block starts.
    int depth = 0;
    /// This block or an enclosing block is skipped. Mocha leaves such tests out of its results.
    bool skipped = false;
    /// The block is a single test, not a group such as `describe`.
    bool is_test = false;
    TokenSpan span;
};

/// The position of the callback among a call's arguments, or the end of the arguments if there is no callback.
std::size_t callback_start(const TokenList& tokens, std::size_t open) {
    std::size_t i = open + 1;
    while (i < tokens.close_of(open) && !tokens[i].is("=>") && !tokens[i].is("function")) {
        i = tokens.after(i);
    }
    return i;
}

/// Parses the test or group that starts at token `i`, such as `it('x', ...)`, `test.skip.each(rows)('x', ...)`,
/// `it "x" do`.
std::optional<TitledBlock> titled_call(const TokenList& tokens, std::size_t i) {
    const bool is_member = tokens[i - 1].is(".");
    const bool is_scenario = tokens[i].is("SCENARIO");
    const std::size_t begin = i;
    bool is_test = !is_member && one_of(tokens[i].text, {"it", "test", "specify"});
    if (!is_member && tokens[i + 1].is_literal() && tokens[i + 1].indent < 0) {
        // In the form without parentheses (`it "x" do`), the enclosing blocks are not tracked. Start the title with the
        // wildcard `*`, to match their titles.
        return TitledBlock{.title = "*" + title_in(tokens[i + 1]), .end = i, .span = {i, i, indented_end(tokens, i)}};
    }
    bool has_table = false;
    bool skipped = tokens[i].text.starts_with('x');
    for (++i; tokens[i].is(".") && tokens[i + 1].is_word();) {
        const std::string_view modifier = tokens[i + 1].text;
        if (modifier.starts_with("before") || modifier.starts_with("after") ||
            one_of(modifier, {"step", "use", "extend"})) {
            return std::nullopt;
        }
        is_test &= modifier != "describe";
        has_table |= one_of(modifier, {"each", "for"});
        skipped |= one_of(modifier, {"skip", "todo"});
        i = one_of(modifier, {"each", "for", "skipIf", "runIf"}) ? tokens.after(i + 2) : i + 2;
    }
    if (!tokens[i].is("(")) {
        return std::nullopt;
    }
    const std::size_t next = tokens.after(i);
    const bool has_body = tokens[next].is("{");
    std::size_t first_end = i + 1;
    while (first_end < tokens.close_of(i) && !tokens[first_end].is(",")) {
        first_end = tokens.after(first_end);
    }
    // A call with neither a callback nor a block, such as `pattern.test(text)`, is not a test.
    if (!has_body && first_end >= tokens.close_of(i) && (is_member || !tokens[i + 1].is_literal())) {
        return std::nullopt;
    }
    const std::string title = (is_scenario ? "Scenario: " : "") + title_argument(tokens, i);
    const std::size_t end = tokens.close_of(has_body ? next : i);
    // Playwright's `test.skip(condition, 'why')` defines no test: it skips the enclosing block. Give it an empty span,
    // so that the skip is attributed to that block.
    const bool is_statement = !has_body && !tokens[i + 1].is_literal() && tokens[end - 1].is_literal();
    return TitledBlock{.title = has_table ? with_row_fields_open(title) : title,
                       .end = end,
                       .skipped = skipped,
                       .is_test = is_test,
                       .span = is_statement ? TokenSpan{} : TokenSpan{begin, callback_start(tokens, i), end + 1}};
}

/// Parses a test that starts with its title, as Kotest and ScalaTest allow: `"adds" {`, `"adds" in {`.
std::optional<TitledBlock> titled_literal(const TokenList& tokens, std::size_t i) {
    const std::size_t body = tokens[i + 1].is("{") ? i + 1 : i + 2;
    if (tokens[i].indent < 0 || !tokens[body].is("{")) {
        return std::nullopt;
    }
    return TitledBlock{.title = "*" + title_in(tokens[i]), .end = i, .span = {i, i, tokens.after(body)}};
}

/// Assigns a test such as `"adds" { ... }` to the nearest class that starts above it. JVM runners report the test under
/// that class.
void place_in_class(Definition& test, const TestOutline& classes, std::size_t& next) {
    while (next < classes.size() && classes[next].where.line <= test.where.line) {
        ++next;
    }
    if (next > 0) {
        test.naming = Naming::classes;
        test.package = classes[next - 1].package;
        test.scopes = classes[next - 1].scopes;
    }
}

}  // namespace

void outline_titles(const TokenList& tokens, TestOutline& outline) {
    const bool has_classes = sources::has_trait(tokens.path(), sources::Trait::declares_types_in_braces);
    const TestOutline classes = has_classes ? outline : TestOutline{};
    std::size_t next_class = 0;
    std::vector<TitledBlock> open;
    int depth = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        depth += static_cast<int>(tokens[i].is("{")) - static_cast<int>(tokens[i].is("}"));
        while (!open.empty() && open.back().end < i) {
            open.pop_back();
        }
        std::optional<TitledBlock> block;
        // In Playwright's `test.describe`, the second word does not start another block.
        const bool is_modifier = tokens[i - 1].is(".") && takes_a_title(tokens[i - 2].text);
        if (tokens[i].is_word() && !is_modifier && takes_a_title(tokens[i].text)) {
            block = titled_call(tokens, i);
        } else if (has_classes && tokens[i].is_literal()) {
            block = titled_literal(tokens, i);
        }
        if (!block || open.size() >= deepest_scope) {
            continue;
        }
        // If the block is inside a loop or a helper function, its full name may have unknown titles between the
        // enclosing titles and its own. `*` matches those.
        const bool indirect = depth > (open.empty() ? 0 : open.back().depth + 1);
        const std::string own_title = open.empty() ? "" : block->title;
        block->title = (open.empty() ? "" : open.back().title) + (indirect ? "*" : " ") + block->title;
        block->depth = depth;
        block->skipped |= !open.empty() && open.back().skipped;
        Definition test{.where = {tokens.path(), tokens[i].line},
                        .name = std::string(trim(block->title)),
                        .own_title = own_title,
                        .marked = !block->skipped,
                        .skipped = block->skipped,
                        .nested = !open.empty() && open.back().is_test,
                        .span = block->span};
        place_in_class(test, classes, next_class);
        outline.push_back(std::move(test));
        open.push_back(std::move(*block));
    }
}

}  // namespace covscope::definitions
