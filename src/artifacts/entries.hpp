#pragma once

#include <set>
#include <string>

#include "io/archive.hpp"
#include "model/artifact.hpp"

namespace covscope::artifacts {

/// Adds what one file of the artifact shows: a binary, a source, or a manifest that names packages.
void add_entry(const io::ArchiveEntry& entry, const std::set<std::string>& programs, Artifact& artifact);

/// Adds the assemblies that a .NET dependency manifest lists. `path` is for errors.
void add_deps_json(const std::string& path, const std::string& text, Artifact& artifact);

}  // namespace covscope::artifacts
