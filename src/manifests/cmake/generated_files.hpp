#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "manifests/cmake/types.hpp"

// Readers for the files that CMake writes for its own use. A missing file gives an empty result.
namespace covscope::manifests::cmake {

/// How the `CTestTestfile.cmake` files run each program, by its file name.
std::map<std::string, Registration> read_registrations(const BuildFolder& build);

struct InstallScripts {
    /// The CMakeLists.txt for each folder of the build, by its path when configured. Empty for another project's
    /// folder.
    std::map<std::string, std::string> manifests;
    /// As in `Model::installed`.
    ByFolder<std::string> files;
    /// The file names of installed programs and libraries.
    std::set<std::string> binaries;
};

InstallScripts read_install_scripts(const BuildFolder& build);

struct LinkStep {
    /// A file name.
    std::string output;
    Strings inputs;
};

/// By target name, from `build.ninja`.
std::map<std::string, LinkStep> read_ninja_links(const BuildFolder& build);
/// For each target's name, the targets that the Makefile generators build first. They are needed since the link line of
/// a static library names no dependencies.
std::map<std::string, Strings> read_make_prerequisites(const BuildFolder& build);
/// From the `link.txt` that the Makefile generators write into a target's folder of objects.
std::optional<LinkStep> read_link_script(const BuildFolder& build, const std::string& object_folder);

}  // namespace covscope::manifests::cmake
