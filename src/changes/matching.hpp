#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/strings.hpp"
#include "covscope/model/change.hpp"
#include "model/tree.hpp"

// Finds which statements a change adds, and where the other statements were before the change. A statement is old if
// the base has the same tokens in the same place. It is also old if it moved: the change removes a function or block
// elsewhere that held the same tokens. Every other statement is new.
namespace covscope::changes {

/// Where a line's statement was before the change.
struct Origin {
    /// Valid as long as the `FileMatch` that gave this origin.
    std::string_view path;
    /// The statement's old lines. For a statement with blocks, only those before the first block.
    LineRange statement;
    /// The exact old line, or 0 if the statement is now split over lines differently.
    int line = 0;
};

/// What a change did to the code of one file. Lines are those of the file as it is now, and ranges are in order.
struct FileMatch {
    /// Consecutive lines of one statement that already existed in the base.
    struct OldLines {
        LineRange lines;
        LineRange statement;
        /// The old number of `lines.first`, or 0 if the statement is now split over lines differently.
        int first_line = 0;
        /// An index into `old_paths`.
        std::uint32_t path = 0;
    };

    /// Every line of each new statement, declaration or block header. Comments and blank lines are left out.
    std::vector<LineRange> new_lines;
    /// The number of lines that git reports as changed, although their code was only moved or reformatted.
    std::size_t moved_lines = 0;
    /// The header lines of the existing functions and blocks in which code was added, removed or reordered.
    std::vector<LineRange> edited_heads;
    std::vector<OldLines> old_lines;
    Strings old_paths;

    bool has_new_code(LineRange lines) const;
    /// Whether the function or block at these lines is new, or has had code added, removed or reordered. False for one
    /// that was only moved or reformatted.
    bool is_changed(LineRange lines) const;
    /// Nothing for a line that is new, has no code, or holds only a block's brace.
    std::optional<Origin> origin_of(int line) const;
};

/// Keyed by each file's current path. Deleted files are left out.
using Matching = std::map<std::string, FileMatch, std::less<>>;

/// Compares the changed files that `is_wanted` accepts, on all cores. The other sources get no entry in the result, and
/// are only searched for code that was moved out of them.
Matching match_statements(const Tree& before, const Tree& now, const Change& change,
                          const std::function<bool(const std::string& path)>& is_wanted);

}  // namespace covscope::changes
