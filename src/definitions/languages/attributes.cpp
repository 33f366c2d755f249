#include "definitions/languages/attributes.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace covscope::definitions {
namespace {

/// Projects derive their own, such as `SkippableFact` or `WindowsOnlyTheory`.
bool marks_a_test(std::string_view attribute) {
    const Words endings{"Fact",       "Theory",      "Test",         "TestCase", "TestCaseSource",
                        "TestMethod", "TestFactory", "TestTemplate", "Tests"};
    return attribute == "Property" ||
           std::ranges::any_of(endings, [&](std::string_view ending) { return attribute.ends_with(ending); });
}

/// JUnit's `{0}` and NUnit's `{m}` are filled in for each row.
std::string with_placeholders_open(std::string_view title) {
    std::string open;
    for (std::size_t i = 0; i < title.size(); ++i) {
        const std::size_t close = title[i] == '{' ? title.find('}', i) : std::string_view::npos;
        open += close == std::string_view::npos ? title[i] : '*';
        i = close == std::string_view::npos ? i : close;
    }
    return open;
}

}  // namespace

std::size_t Attributes::read_one(const TokenList& tokens, std::size_t index) {
    start_ = start(index - 1);
    const Strings words = tokens.dotted_name(index);
    std::string_view name = words.empty() ? std::string_view() : words.back();
    name.remove_suffix(name.ends_with("Attribute") ? std::string_view("Attribute").size() : 0);
    marked_ |= marks_a_test(name);
    // Some runners name the rows of these without their method.
    if (one_of(name,
               {"ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "TestCaseSource", "DynamicData"})) {
        titles_.emplace_back("*");
    }
    if (!tokens[index].is("(")) {
        return index;
    }
    for (std::size_t i = index + 1; i < tokens.close_of(index); i = tokens.after(i)) {
        const bool named = one_of(tokens[i - 2].text, {"DisplayName", "TestName", "name", "testName"});
        if (tokens[i].is_literal() &&
            (named || one_of(name, {"DisplayName", "TestMethod", "DataTestMethod", "TestDox"}))) {
            titles_.push_back(with_placeholders_open(title_in(tokens[i])));
        }
    }
    return tokens.after(index);
}

void Attributes::read_list(const TokenList& tokens, std::size_t open) {
    for (std::size_t i = open + 1; i < tokens.close_of(open);) {
        i = tokens[i].is_word() ? read_one(tokens, i) : tokens.after(i);
    }
}

void Attributes::give_to(Definition& method) {
    start_.reset();
    method.marked = std::exchange(marked_, false);
    method.titles = std::exchange(titles_, {});
}

}  // namespace covscope::definitions
