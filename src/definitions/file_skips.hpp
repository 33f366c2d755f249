#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "definitions/catalog.hpp"
#include "definitions/languages/names.hpp"

namespace covscope::definitions {

using NameList = std::set<std::string, std::less<>>;

/// The skips in one source file, and the tests that each applies to.
class FileSkips {
public:
    FileSkips(const std::string& path, std::string_view text);

    /// Returns every skip that applies to these definitions. A skip applies if it is in a definition itself, in an
    /// enclosing class, block or module, in set-up code, or in a helper that any of this code uses. `foreign_helpers`
    /// names helpers in other files that skip tests, and each use of one counts as a skip too.
    Strings applying_to(const Definitions& definitions, const NameList& foreign_helpers) const;
    /// Adds the names of this file's helpers, fixtures, decorators and attributes that skip a test.
    void add_skipping_helpers(NameList& names) const;
    /// The line of the file's first `.only`, or 0.
    int focus_line() const { return focus_line_; }

private:
    /// A piece of the source: the whole file, or a class, block, function or variable. Each skip and identifier is
    /// recorded only in the innermost Part that contains it.
    struct Part {
        TokenSpan span;
        /// Empty unless other code can use the part as a helper.
        std::string name;
        bool is_function = false;
        bool is_variable = false;
        std::size_t parent = 0;
        Strings skips;
        NameList words;
        /// If the part is a pytest hook function: its string literals. A hook that skips tests selects them by a
        /// `@pytest.mark` name, and that name is among these strings.
        Strings marks;
        /// The parts whose skips also apply to this part: its set-up code, and the helpers that it uses.
        std::vector<std::size_t> needs;
    };

    void add_helpers(const TokenList& tokens);
    /// Links each part to its parent. Returns the index of the innermost part for each token.
    std::vector<std::size_t> nest_parts(std::size_t token_count);
    void read_token(const TokenList& tokens, std::size_t index, std::size_t owner);
    void link_helpers();
    std::set<std::size_t> with_needs(std::vector<std::size_t> parts) const;

    std::vector<Part> parts_;
    std::map<std::size_t, std::size_t> by_first_token_;
    int focus_line_ = 0;
};

}  // namespace covscope::definitions
