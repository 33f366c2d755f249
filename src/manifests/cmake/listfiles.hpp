#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "covscope/base/error.hpp"
#include "manifests/cmake/types.hpp"
#include "model/tree.hpp"

// Reads targets and sources directly from the project's own CMake files, even inside `if` blocks whose conditions are
// false. We need this because a configured build omits two things: interface libraries, and any code that an option or
// the platform turned off.
namespace covscope::manifests::cmake {

struct NamedSource {
    /// A repository path. It is a glob if the CMake file wrote a wildcard or an unknown variable.
    std::string pattern;
    /// The target that the source is added to, if the same CMake file says so.
    std::string target;
    Location where;
};

/// A command with the conditions of the `if` blocks around it, outermost first.
struct GuardedCommand {
    Location where;
    Strings conditions;
};

struct TargetDefinition : GuardedCommand {
    bool is_program = false;
};

struct Listfiles {
    /// The translation units that the CMake files name. Sources with a known target come first.
    std::vector<NamedSource> sources;
    std::vector<InterfaceLibrary> interface_libraries;
    /// The first `add_library` or `add_executable` of each target name.
    std::map<std::string, TargetDefinition> targets;
    std::set<std::string> installed_targets;
    /// Each `add_subdirectory`, by the folder that it adds.
    std::map<std::string, GuardedCommand> subfolders;
};

/// Reads each `CMakeLists.txt` and `*.cmake` below the source folder into the listfiles.
void read_listfiles(const Tree& tree, const std::string& source, const std::string& project_name, Listfiles& listfiles);

/// Handles the sources that a CMake file names but no configuration compiles. If a source's target has an install rule
/// but is turned off, adds a new unit for that target. Otherwise gives the source to its configured target, or to the
/// nearest shipped target.
void assign_left_out(const Tree& tree, const Model& model, const Listfiles& listfiles, Units& units);

}  // namespace covscope::manifests::cmake
