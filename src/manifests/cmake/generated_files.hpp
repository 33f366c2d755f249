#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "manifests/cmake/types.hpp"

// What CMake writes for its own use. A file that is missing adds nothing.
namespace covscope::manifests::cmake {

/// How the `CTestTestfile.cmake` files run each program, by its file name.
std::map<std::string, Registration> read_registrations(const BuildFolder& build);

struct InstallScripts {
    /// By the build folder, as configured, that mirrors the manifest's folder. Empty for another project's.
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
/// By target name, the targets that the Makefile generators build first. The link line of an archive names none.
std::map<std::string, Strings> read_make_prerequisites(const BuildFolder& build);
/// From the `link.txt` that the Makefile generators write into a target's folder of objects.
std::optional<LinkStep> read_link_script(const BuildFolder& build, const std::string& object_folder);

}  // namespace covscope::manifests::cmake
