#pragma once

#include <string_view>

#include "covscope/model/role.hpp"

namespace covscope {

/// What covscope knows of a build system, beside how to read its manifests.
struct SystemInfo {
    /// What the system's manifests define.
    enum class Defines { projects, targets, packages };

    BuildSystem system;
    std::string_view name;
    Defines defines = Defines::packages;
    /// What this ecosystem's coverage reports count: "file" or "class". Messages use this word, as in "has 0 classes".
    std::string_view unit = "file";
    /// Globs for shared settings and lock files. Such a file affects every component in or below its own folder. The
    /// globs are relative to that folder.
    std::string_view shared_files;
    /// Advice on how to make this ecosystem's collectors list code that no test loads.
    std::string_view advice;
    /// The name of the build system's own test runner, such as CTest, if it has one.
    std::string_view test_runner;
};

const SystemInfo& info(BuildSystem system);

}  // namespace covscope
