#pragma once

#include <set>
#include <string>

#include "io/archive.hpp"
#include "model/artifact.hpp"

namespace covscope::artifacts {

/// Records one file of the artifact as a binary, a source, or a manifest that names packages. Other files are ignored.
void add_entry(const io::ArchiveEntry& entry, const std::set<std::string>& programs, Artifact& artifact);

/// Adds the assemblies that a .NET `*.deps.json` lists. `path` is used only in errors.
void add_deps_json(const std::string& path, const std::string& text, Artifact& artifact);

}  // namespace covscope::artifacts
