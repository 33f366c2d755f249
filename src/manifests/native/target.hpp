#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/by_folder.hpp"
#include "base/text.hpp"
#include "covscope/model/role.hpp"
#include "sources/language.hpp"

namespace covscope::manifests::native {

enum class Kind { executable, library, objects, headers };
/// How an executable is registered with the build's test runner, such as CTest. The later the value, the more likely it
/// is that the executable is a test. `plain` means that it is run with no arguments.
enum class Registration { none, benchmark, with_arguments, plain };

/// A target in one configuration, or merged over all of them. Paths are repository paths.
struct Target {
    std::string name;
    /// Empty for a target of another project, such as a downloaded one.
    std::string manifest;
    Kind kind = Kind::objects;
    /// Listed sources and headers.
    Strings sources;
    Strings include_folders;
    /// The targets that it links, by `link_name`.
    Strings links;
    /// The words of its link line, from which the names of external libraries are taken.
    Strings libraries;
    Strings binaries;
    bool installed = false;
    Registration registration = Registration::none;
    bool compiles = false;
    /// The target is compiled with coverage flags, or its toolchain needs none.
    bool instrumented = false;
    bool uses_llvm_cov = false;
    /// The sources that are compiled without coverage flags.
    Strings uninstrumented;
    /// The build folder that has the target, as messages name it.
    std::string build_folder;
    /// The target's name, qualified by its folder. Set only if the build system allows two targets in different folders
    /// to have the same name.
    std::string unique_name;
    /// The folder of the Meson subproject that defines it.
    std::string subproject;

    const std::string& link_name() const { return unique_name.empty() ? name : unique_name; }
    /// Records whether `flags` turn on coverage for `compiled`, which are some of the target's sources.
    void note_flags(const Strings& flags, const Strings& compiled);
};

/// A header-only library (CMake's `INTERFACE` library). A configured build does not list these.
struct InterfaceLibrary {
    std::string name;
    std::string manifest;
    /// The library's include folders, and the folders of the headers that it lists.
    Strings include_folders;
};

/// What one build folder describes. A target occurs once for each configuration.
struct Model {
    BuildSystem system = BuildSystem::cmake;
    std::string project_name;
    std::vector<Target> targets;
    std::vector<InterfaceLibrary> interface_libraries;
    /// Each manifest that the build tool processed.
    std::set<std::string> manifests;
    /// Maps each installed file or folder to the manifest that installs it.
    ByFolder<std::string> installed;
};

/// A file that is compiled on its own, such as a `.c` file or a C++ module.
bool is_translation_unit(std::string_view path);
bool has_coverage_flag(std::string_view flags);

}  // namespace covscope::manifests::native
