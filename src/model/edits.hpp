#pragma once

#include <ctime>

namespace covscope {

/// What git knows of the last change to a file.
struct LastEdit {
    /// The author date of the last commit that edits the file, among the commits of the change being checked. It is 0
    /// if that commit is older than every coverage report, or if no change is being checked.
    std::time_t authored = 0;
    /// The date of the commit or merge that brought the file's current text onto this branch. It is 0 if that is older
    /// than every report.
    std::time_t committed = 0;
    /// True if the commit dated `committed` is the oldest one in a shallow clone. The file's text may then be far older
    /// than that date.
    bool history_is_cut = false;
    bool uncommitted = false;
};

}  // namespace covscope
