#pragma once

#include <functional>
#include <string>

namespace covscope::io {

struct ArchiveEntry {
    std::string path;
    bool executable = false;
    /// Reads the entry into memory. Valid only during the visit.
    std::function<std::string()> text;
};

/// Visits each file of a zip or tar archive. Nothing is unpacked to disk. Throws Error if it is damaged.
void visit_archive(const std::string& path, const std::function<void(const ArchiveEntry&)>& visit);

}  // namespace covscope::io
