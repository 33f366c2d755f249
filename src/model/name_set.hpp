#pragma once

#include <string>
#include <vector>

namespace covscope {

/// One occurrence of a name in an input file, such as the name of a benchmark or the path of an analysed file.
struct NameEntry {
    std::string name;
    /// Tells apart the entries that may share a name without being duplicates, such as one benchmark under several
    /// runtimes or modes, or its repetitions and aggregates.
    std::string job;
    /// Why the entry has no measurement. Empty if it has one.
    std::string problem;
    int line = 0;
    /// A trailing `-8` in a Go benchmark's name may be the processor count or a part of the name. If the file does not
    /// show which, `name` has the likelier reading and this has the other. Otherwise empty.
    std::string other_reading;
};

/// The names in one file.
struct NameSet {
    std::string path;
    std::string format;
    std::vector<NameEntry> entries;
    /// True if the names are file paths. The same file may then have another spelling or root folder in the set that
    /// this set is compared with.
    bool holds_paths = false;
    /// Identifies the run. Files with the same value are exports of one run, and may repeat each other's names.
    std::string export_of;
};

using NameSets = std::vector<NameSet>;

}  // namespace covscope
