#include <cstddef>
#include <utility>

#include "definitions/languages/languages.hpp"

namespace covscope::definitions {

void outline_go(const TokenList& tokens, TestOutline& outline) {
    for (std::size_t i = 0; i < tokens.size(); i = tokens.after(i)) {
        // Include methods too, since a testify suite runs its methods as subtests.
        const bool is_method = tokens[i + 1].is("(");
        const std::size_t name = is_method ? tokens.after(i + 1) : i + 1;
        if (!tokens[i].is("func") || !tokens[name].is_word() || !tokens[name + 1].is("(")) {
            continue;
        }
        Definition function = definition_at(tokens, name, Naming::go);
        function.marked = !is_method && function.name.starts_with("Test") && function.name != "TestMain" &&
                          tokens.path().ends_with("_test.go");
        function.span = {i, name, declaration_end(tokens, name)};
        outline.push_back(std::move(function));
    }
}

}  // namespace covscope::definitions
