#pragma once

#include <vector>

#include "manifests/msbuild/project.hpp"

namespace covscope::manifests::msbuild {

/// Gives each project its role and reason, and the keys of the projects that it references.
void assign_roles(const Files& files, std::vector<Project>& projects);

}  // namespace covscope::manifests::msbuild
