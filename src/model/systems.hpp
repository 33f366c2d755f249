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
    /// The noun that messages use for the items which this ecosystem's coverage reports count.
    std::string_view unit = "file";
    /// Globs for the settings and lock files that affect every component in or below the folder where they lie. The
    /// globs are relative to that folder.
    std::string_view shared_files;
    /// Advice on how to make this ecosystem's collectors list code that no test loads.
    std::string_view advice;
    /// The name of the build system's own test runner, such as CTest, if it has one.
    std::string_view test_runner;
};

const SystemInfo& info(BuildSystem system);

}  // namespace covscope
