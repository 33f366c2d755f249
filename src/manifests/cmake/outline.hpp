#pragma once

#include <string>
#include <vector>

#include "covscope/base/error.hpp"
#include "model/tree.hpp"

// What the project's own CMake files mention, whatever their conditions say. It fills the gaps of a configured
// build, which shows neither interface libraries nor what an option or the platform turned off.
namespace covscope::manifests::cmake {

struct Mention {
    /// A repository path, or a glob where it holds a wildcard or an unknown variable.
    std::string pattern;
    /// The target that the source goes to, if the same file says so.
    std::string target;
    Location where;
};

struct InterfaceLibrary {
    std::string name;
    std::string manifest;
    /// With the folders of the headers that it lists.
    Strings include_folders;
};

struct Outline {
    /// Of translation units. Those with a target come first.
    std::vector<Mention> mentions;
    std::vector<InterfaceLibrary> interface_libraries;
};

/// Reads each `CMakeLists.txt` and `*.cmake` below the source folder into the outline.
void add_to_outline(const Tree& tree, const std::string& source, const std::string& project_name, Outline& outline);

}  // namespace covscope::manifests::cmake
