#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "sources/language.hpp"

namespace covscope::manifests::cmake {

enum class Kind { executable, library, objects, headers };
/// How CTest runs an executable, from the weakest sign of a test to the strongest.
enum class Registration { none, with_arguments, plain };

/// A target as one configuration has it, or as all of them do. Paths are repository paths.
struct Target {
    std::string name;
    /// Empty for a target of another project, such as a downloaded one.
    std::string manifest;
    Kind kind = Kind::objects;
    /// Listed sources and headers.
    Strings sources;
    Strings include_folders;
    /// The targets that it links, by name.
    Strings links;
    /// The other words of its link line.
    Strings libraries;
    Strings binaries;
    bool installed = false;
    Registration registration = Registration::none;
    bool compiles = false;
    /// It has coverage flags, or its toolchain needs none.
    bool instrumented = false;
};

/// What one build folder describes. A target occurs once for each configuration.
struct Model {
    std::vector<Target> targets;
    /// Each `CMakeLists.txt` that was run.
    std::set<std::string> manifests;
    /// The manifest that installs each file or folder.
    std::map<std::string, std::string> installed;
};

/// A file that is compiled on its own, such as a `.c` file or a C++ module.
bool is_translation_unit(std::string_view path);
bool has_coverage_flag(std::string_view flags);

}  // namespace covscope::manifests::cmake
