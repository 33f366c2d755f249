#include <cstddef>
#include <string_view>
#include <utility>

#include "definitions/languages/languages.hpp"

namespace covscope::definitions {
namespace {

std::string without_disabled_mark(std::string_view name) {
    constexpr std::string_view mark = "DISABLED_";
    return std::string(name.starts_with(mark) ? name.substr(mark.size()) : name);
}

}  // namespace

// Projects wrap `TEST` in their own macros. So accept any macro whose name contains `TEST` and whose first two
// arguments are identifiers.
void outline_googletest(const TokenList& tokens, TestOutline& outline) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view macro = tokens[i].is_word() ? tokens[i].text : "";
        if (!contains(macro, "TEST") || contains(macro, "TEST_SUITE") || contains(macro, "TEST_CASE") ||
            !tokens[i + 1].is("(") || !tokens[i + 2].is_word() || !tokens[i + 3].is(",") || !tokens[i + 4].is_word()) {
            continue;
        }
        Definition test = definition_at(tokens, i + 4, Naming::classes);
        test.name = without_disabled_mark(test.name);
        test.scopes = {without_disabled_mark(tokens[i + 2].text)};
        test.marked = true;
        test.span = {i, i, declaration_end(tokens, i)};
        outline.push_back(std::move(test));
    }
}

}  // namespace covscope::definitions
