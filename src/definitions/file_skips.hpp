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

    /// The skips that apply to these definitions: those in the definitions, in the classes, blocks and module around
    /// them, in their set-up code, and in the helpers that any of these use. `foreign_helpers` names the helpers in
    /// other files that skip tests. Each use of such a helper counts as a skip too.
    Strings applying_to(const Definitions& definitions, const NameList& foreign_helpers) const;
    /// Adds the names of this file's helpers, fixtures, decorators and attributes that skip a test.
    void add_skipping_helpers(NameList& names) const;
    /// The line of the file's first `.only`, or 0.
    int focus_line() const { return focus_line_; }

private:
    /// The file itself, or a class, block, function or variable in it. A nested part's skips and words belong only to
    /// that part.
    struct Part {
        TokenSpan span;
        /// Empty unless other code can use the part as a helper.
        std::string name;
        bool is_function = false;
        bool is_variable = false;
        std::size_t parent = 0;
        Strings skips;
        NameList words;
        /// For a pytest hook: its string literals. They include the names of the pytest marks by which the hook selects
        /// tests.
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
