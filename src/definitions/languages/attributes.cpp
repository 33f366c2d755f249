#include "definitions/languages/attributes.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace covscope::definitions {
namespace {

/// Whether the attribute marks a method as a test. It compares only the end of the name, since projects derive their
/// own attributes, such as `SkippableFact` or `WindowsOnlyTheory`.
bool marks_a_test(std::string_view attribute) {
    const Words endings{"Fact",       "Theory",      "Test",         "TestCase", "TestCaseSource",
                        "TestMethod", "TestFactory", "TestTemplate", "Tests"};
    return attribute == "Property" ||
           std::ranges::any_of(endings, [&](std::string_view ending) { return attribute.ends_with(ending); });
}

/// Replaces each placeholder, such as JUnit's `{0}` or NUnit's `{m}`, with `*`, since the runner fills it in for each
/// set of test parameters.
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

void apply_attributes(const TokenList& tokens, const sources::AttributeList& attributes, Definition& method) {
    for (const auto& [name, begin, arguments] : attributes) {
        method.marked |= marks_a_test(name);
        // With these attributes, some runners name each test case without the method's name, so let any name match.
        if (one_of(name, {"ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "TestCaseSource",
                          "DynamicData"})) {
            method.titles.emplace_back("*");
        }
        for (std::size_t i = arguments + 1; tokens[arguments].is("(") && i < tokens.close_of(arguments);
             i = tokens.after(i)) {
            const bool named = one_of(tokens[i - 2].text, {"DisplayName", "TestName", "name", "testName"});
            if (tokens[i].is_literal() &&
                (named || one_of(name, {"DisplayName", "TestMethod", "DataTestMethod", "TestDox"}))) {
                method.titles.push_back(with_placeholders_open(title_in(tokens[i])));
            }
        }
    }
}

}  // namespace covscope::definitions
