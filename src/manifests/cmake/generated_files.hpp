#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "manifests/cmake/types.hpp"

// Readers for the files that CMake writes for its own use. A missing file gives an empty result.
namespace covscope::manifests::cmake {

/// Reads the `CTestTestfile.cmake` files to learn which programs CTest runs, and whether it passes them arguments. The
/// key is the program's file name.
std::map<std::string, Registration> read_registrations(const BuildFolder& build);

struct InstallScripts {
    /// Maps each folder of the build to its CMakeLists.txt. The key is the folder's path at the time when CMake ran.
    /// The value is "" for a folder that belongs to another project.
    std::map<std::string, std::string> manifests;
    /// Maps each installed file or folder to the CMakeLists.txt that installs it.
    ByFolder<std::string> files;
    /// The file names of installed programs and libraries.
    std::set<std::string> binaries;
};

InstallScripts read_install_scripts(const BuildFolder& build);

struct LinkStep {
    /// The name of the linked file, without its folder.
    std::string output;
    Strings inputs;
};

/// Reads each target's link step from `build.ninja`. The key is the target's name.
std::map<std::string, LinkStep> read_ninja_links(const BuildFolder& build);
/// Reads the build order from the generated Makefiles: maps each target's name to the targets that must be built first.
/// This is how we learn a static library's dependencies, since its link line names none.
std::map<std::string, Strings> read_make_prerequisites(const BuildFolder& build);
/// Reads a target's link step from the `link.txt` that the Makefile generators write into its folder of objects.
std::optional<LinkStep> read_link_script(const BuildFolder& build, const std::string& object_folder);

}  // namespace covscope::manifests::cmake
