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
/// How the build's test runner starts an executable, from the weakest sign of a test to the strongest.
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
    /// The other words of its link line.
    Strings libraries;
    Strings binaries;
    bool installed = false;
    Registration registration = Registration::none;
    bool compiles = false;
    /// It has coverage flags, or its toolchain needs none.
    bool instrumented = false;
    bool uses_llvm_cov = false;
    /// The sources that are compiled without coverage flags.
    Strings uninstrumented;
    /// The name in messages of the build folder that has the target.
    std::string build_folder;
    /// Set if targets in two folders may have the same name.
    std::string unique_name;
    /// The folder of the Meson subproject that defines it.
    std::string subproject;

    const std::string& link_name() const { return unique_name.empty() ? name : unique_name; }
    /// Notes the flags with which some of its sources are compiled.
    void note_flags(const Strings& flags, const Strings& compiled);
};

/// A library of headers, which a configured build does not show.
struct InterfaceLibrary {
    std::string name;
    std::string manifest;
    /// Includes the folders of the headers that the library lists.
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
    /// The manifest that installs each file or folder.
    ByFolder<std::string> installed;
};

/// A file that is compiled on its own, such as a `.c` file or a C++ module.
bool is_translation_unit(std::string_view path);
bool has_coverage_flag(std::string_view flags);

}  // namespace covscope::manifests::native
