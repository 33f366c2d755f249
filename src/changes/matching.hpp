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

// Which statements a change adds, and where the others were before it. A statement is new unless the base has it with
// the same tokens, in its place or in a function or block that the change removes elsewhere.
namespace covscope::changes {

/// Where a line's statement was before the change.
struct Origin {
    /// It lives as long as the `FileMatch` that gave it.
    std::string_view path;
    /// Of a statement that holds blocks, the lines before the first block.
    LineRange statement;
    /// The very line, or 0 if the statement is now wrapped in another way.
    int line = 0;
};

/// What a change did to the code of one file. Lines are those of the file as it is now, and ranges are in order.
struct FileMatch {
    /// Lines in a row that belong to one old statement.
    struct OldLines {
        LineRange lines;
        LineRange statement;
        /// What `lines.first` was, or 0.
        int first_line = 0;
        /// An index into `old_paths`.
        std::uint32_t path = 0;
    };

    /// Every line of each new statement, declaration or head. No comment or blank line is among them.
    std::vector<LineRange> new_lines;
    /// How many of the lines that git calls changed hold code that was only moved or reformatted.
    std::size_t moved_lines = 0;
    /// The heads of the old functions and blocks in which code was added, removed or reordered.
    std::vector<LineRange> edited_heads;
    std::vector<OldLines> old_lines;
    Strings old_paths;

    bool has_new_code(LineRange lines) const;
    /// Whether the function or block at these lines differs from what it was: it is new, or it gained, lost or
    /// reordered code. One that was only moved or reformatted does not.
    bool is_changed(LineRange lines) const;
    /// Nothing for a new line, for one with no code, and for one with only the brace of a block.
    std::optional<Origin> origin_of(int line) const;
};

/// By each file's present path. Deleted files are not in it.
using Matching = std::map<std::string, FileMatch, std::less<>>;

/// Reads, on all cores, the changed files that are in a programming language or that `is_measured` accepts.
Matching match_statements(const Tree& before, const Tree& now, const Change& change,
                          const std::function<bool(const std::string& path)>& is_measured = {});

}  // namespace covscope::changes
