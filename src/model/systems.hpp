#pragma once

#include <string_view>

#include "covscope/model/role.hpp"

namespace covscope {

/// What covscope knows of a build system, beside how to read its manifests.
struct SystemInfo {
    /// What its manifests define.
    enum class Defines { projects, targets, packages };

    BuildSystem system;
    std::string_view name;
    Defines defines = Defines::packages;
    /// What its users' reports count.
    std::string_view unit = "file";
    /// Globs for the settings and lock files, from a folder in and below which they affect all its components.
    std::string_view shared_files;
    /// What makes its collectors list code that no test loads.
    std::string_view advice;
    /// What runs the programs that its manifests register as tests.
    std::string_view test_runner;
};

const SystemInfo& info(BuildSystem system);

}  // namespace covscope
