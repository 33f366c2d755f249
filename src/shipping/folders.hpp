#pragma once

#include <string_view>

#include "definitions/edit.hpp"

// What other areas may ask about the words of a path. None of it gives a role.
namespace covscope::shipping {

bool is_fixture_folder(std::string_view folder);
bool is_vendored_folder(std::string_view folder);
bool suggests_tests(std::string_view path);
inline constexpr definitions::PathHints path_hints{is_vendored_folder, suggests_tests};

/// Fixtures, samples, documentation or copies: a settings file there is not the repository's own.
bool is_bystander(std::string_view path);
/// The root, or a folder in which repositories keep the scripts that are run from there.
bool holds_repository_scripts(std::string_view folder);
/// The name alone is that of a test, a build script or a generated file.
bool is_named_as_no_product(std::string_view path);
bool is_named_as_generated(std::string_view path);
/// Why a report need not list a script or module of an application at this path, or "".
std::string_view doubt_by_folder(std::string_view path);

/// A package manager's or build tool's own folder, which is large and holds reports and builds of other code.
bool is_cache(std::string_view name);
bool passes_cache(std::string_view folder);
/// The path, which may be another machine's, passes through a package manager's or the system's folder.
bool is_installed_copy(std::string_view path);
/// Packages are installed right in this folder, each under the name that imports it.
bool holds_installed_packages(std::string_view folder);
bool passes_build_folder(std::string_view folder);

/// Whether a pattern spells out a whole word of this path or name, and so is no accident, as `*test*` is for `Contest`.
bool pattern_names(std::string_view pattern, std::string_view name);
/// Whether a filter's pattern seems to name build output, generated code or other people's code.
bool names_what_git_lacks(std::string_view pattern);
/// The same, or what templates of filters exclude whether or not a repository has it.
bool is_usual_exclusion(std::string_view pattern);

}  // namespace covscope::shipping
