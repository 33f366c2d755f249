#pragma once

#include <string>
#include <vector>

namespace covscope {

/// Both `first` and `last` are included.
struct LineRange {
    int first = 0;
    int last = 0;

    bool operator==(const LineRange&) const = default;
};

enum class ChangeKind { added, modified, renamed, deleted, submodule, untracked };

/// Lines of the base that a change removes or replaces.
struct RemovedLines {
    LineRange lines;
    /// The removed lines stood just before this line of the current file.
    int before = 0;
};

struct ChangedFile {
    std::string path;
    ChangeKind kind = ChangeKind::modified;
    /// The file's path in the base revision; empty for a new file.
    std::string old_path;
    /// The lines that the change adds or edits, in order. For an untracked file, one range covers all line numbers.
    std::vector<LineRange> lines;
    /// In line order.
    std::vector<RemovedLines> removed{};
};

/// The commit that a change is compared with.
struct Base {
    std::string commit;  ///< The full id of the merge base with HEAD.
    std::string name;    ///< The name shown to users: `main`, `origin/main`, `HEAD^1`.
    std::string origin;  ///< What chose this base: `--base`, `GITHUB_BASE_REF`, "the remote's default branch".

    /// `main (4f2a91c)`, or only the name if the name is itself the commit id.
    std::string text() const { return commit.starts_with(name) ? name : name + " (" + commit.substr(0, 7) + ")"; }
};

using Change = std::vector<ChangedFile>;

}  // namespace covscope
