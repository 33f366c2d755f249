#pragma once

#include <string>
#include <vector>

namespace covscope {

/// One listing of a benchmark, a file or any other name.
struct NameEntry {
    std::string name;
    /// Tells apart the listings that one name may rightly have: runtimes, modes, repetitions, aggregates.
    std::string job;
    /// Why it has no measurement. Empty when it has one.
    std::string problem;
    int line = 0;
    /// Where the file does not show whether a trailing `-8` is Go's processor count: the name if the guess is wrong.
    std::string other_reading;
};

/// The names in one file.
struct NameSet {
    std::string path;
    std::string format;
    std::vector<NameEntry> entries;
    /// The names are file paths, so their spelling and their root may differ from the other side's.
    bool holds_paths = false;
    /// Files that share it are exports of one run, and may repeat each other.
    std::string export_of;
};

using NameSets = std::vector<NameSet>;

}  // namespace covscope
