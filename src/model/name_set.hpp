#pragma once

#include <string>
#include <vector>

namespace covscope {

/// One listing of a benchmark, a file or any other name.
struct NameEntry {
    std::string name;
    /// Distinguishes the valid repeats of one name: runtimes, modes, repetitions, aggregates.
    std::string job;
    /// Why the entry has no measurement. Empty if it has one.
    std::string problem;
    int line = 0;
    /// Set if the file does not show whether a trailing `-8` is Go's processor count or part of the name. It is then
    /// the name under the interpretation that was not chosen.
    std::string other_reading;
};

/// The names in one file.
struct NameSet {
    std::string path;
    std::string format;
    std::vector<NameEntry> entries;
    /// The names are file paths, so their spelling and root folder may differ from those that they are compared with.
    bool holds_paths = false;
    /// Identifies the run. Files with the same value are exports of one run, and may repeat each other's names.
    std::string export_of;
};

using NameSets = std::vector<NameSet>;

}  // namespace covscope
