#pragma once

#include <ctime>

namespace covscope {

/// What git knows of the last change to a file.
struct LastEdit {
    /// When the last of the judged change's commits that edit it was authored. It is 0 if that was before every report,
    /// or if no change is judged.
    std::time_t authored = 0;
    /// When its present text came onto this branch, by whatever commit. It is 0 if that was before every report.
    std::time_t committed = 0;
    /// The clone's history ends at that commit, so the file may be far older.
    bool history_is_cut = false;
    bool uncommitted = false;
};

}  // namespace covscope
