#pragma once

#include <ctime>

namespace covscope {

/// What git knows of the last change to a file.
struct LastEdit {
    /// When the last commit that changed it was authored. It is 0 if that was before every report.
    std::time_t authored = 0;
    /// The clone's history ends at that commit, so the file may be far older.
    bool history_is_cut = false;
    bool uncommitted = false;
};

}  // namespace covscope
