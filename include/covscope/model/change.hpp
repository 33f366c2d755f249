#pragma once

#include <string>
#include <vector>

namespace covscope {

/// Both ends are included.
struct LineRange {
    int first = 0;
    int last = 0;

    bool operator==(const LineRange&) const = default;
};

enum class ChangeKind { added, modified, renamed, deleted, submodule, untracked };

/// Lines of the base that a change removes or replaces.
struct RemovedLines {
    LineRange lines;
    /// The line of the file as it is now before which they stood.
    int before = 0;
};

struct ChangedFile {
    std::string path;
    ChangeKind kind = ChangeKind::modified;
    /// Its path at the base; empty for a new file.
    std::string old_path;
    /// The lines that the change adds or edits, in order. Of an untracked file, every line number.
    std::vector<LineRange> lines;
    /// In order.
    std::vector<RemovedLines> removed{};
};

/// The commit that a change is measured from.
struct Base {
    std::string commit;  ///< In full. It is the merge base already.
    std::string name;    ///< As people know it: `main`, `origin/main`, `HEAD^1`.
    std::string origin;  ///< Where it came from: `--base`, `GITHUB_BASE_REF`, "the remote's default branch".

    /// `main (4f2a91c)`, or the name alone where that is the commit.
    std::string text() const { return commit.starts_with(name) ? name : name + " (" + commit.substr(0, 7) + ")"; }
};

using Change = std::vector<ChangedFile>;

}  // namespace covscope
