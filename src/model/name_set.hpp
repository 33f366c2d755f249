#pragma once

#include <string>
#include <vector>

namespace covscope {

/// One occurrence of a name in an input file, such as the name of a benchmark or the path of an analysed file.
struct NameEntry {
    std::string name;
    /// Entries with the same name are not duplicates if their `job` differs. For example, one benchmark may have an
    /// entry for each runtime, mode, repetition or aggregate.
    std::string job;
    /// Why the entry has no measurement. Empty if it has one.
    std::string problem;
    int line = 0;
    /// A trailing `-8` in a Go benchmark's name may be the processor count or a part of the name. If the file does not
    /// show which, `name` is the likelier interpretation and this field is the other one. Otherwise this field is
    /// empty.
    std::string other_reading;
};

/// The names in one file.
struct NameSet {
    std::string path;
    std::string format;
    std::vector<NameEntry> entries;
    /// True if the names are file paths. When two such sets are compared, they may spell the path of one file
    /// differently, or start it from different root folders.
    bool holds_paths = false;
    /// Identifies the benchmark run that wrote this file. One run may be exported to several files, so a name that
    /// recurs in files with the same value is not a duplicate.
    std::string export_of;
};

using NameSets = std::vector<NameSet>;

}  // namespace covscope
