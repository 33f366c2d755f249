#pragma once

#include <string>
#include <string_view>

#include "manifests/packages/python_project.hpp"

namespace covscope::manifests {

/// The name in a requirement as an import would spell it, which is also how a wheel's file name does.
std::string python_import_name(std::string_view name);

bool is_import_package(const Tree& tree, std::string_view folder);

/// Each of the project's files becomes a candidate, with what the manifests say of it.
void enter_python_files(const Tree& tree, const PythonProject& project, Component& package);

}  // namespace covscope::manifests
