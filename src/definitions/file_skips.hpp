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

    /// The skips in these definitions of the file, in the classes, blocks and module around them, in what sets those
    /// up, and in the helpers that any of that names. A use of one of `foreign_helpers` counts as a skip too.
    Strings applying_to(const Definitions& definitions, const NameList& foreign_helpers) const;
    /// Adds the names of its helpers, fixtures, decorators and attributes that skip.
    void add_skipping_helpers(NameList& names) const;
    /// The line of its first `.only`, or 0.
    int focus_line() const { return focus_line_; }

private:
    /// The file itself, a class, a block, a function or a variable, without the parts inside it.
    struct Part {
        TokenSpan span;
        /// Empty unless other code can use it as a helper.
        std::string name;
        bool is_function = false;
        bool is_variable = false;
        std::size_t parent = 0;
        Strings skips;
        NameList words;
        /// Of a hook of pytest: its strings, among which are the marks of the tests that it acts on.
        Strings marks;
        /// The parts that take effect with it: its set-up, and the helpers that it names.
        std::vector<std::size_t> needs;
    };

    void add_helpers(const TokenList& tokens);
    /// Gives each token's innermost part.
    std::vector<std::size_t> nest_parts(std::size_t token_count);
    void read_token(const TokenList& tokens, std::size_t index, std::size_t owner);
    void link_helpers();
    std::set<std::size_t> with_needs(std::vector<std::size_t> parts) const;

    std::vector<Part> parts_;
    std::map<std::size_t, std::size_t> by_first_token_;
    int focus_line_ = 0;
};

}  // namespace covscope::definitions
