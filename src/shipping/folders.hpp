#pragma once

#include <string_view>

#include "definitions/edit.hpp"

// Questions that other areas may ask about the words of a path. None of them gives a role.
namespace covscope::shipping {

bool is_fixture_folder(std::string_view folder);
bool is_vendored_folder(std::string_view folder);
bool suggests_tests(std::string_view path);
inline constexpr definitions::PathHints path_hints{is_vendored_folder, suggests_tests};

/// Whether the path is among fixtures, samples, documentation or vendored code, where a settings file is not the
/// repository's own.
bool is_bystander(std::string_view path);
/// Whether this is the root, or a folder in which repositories usually keep scripts that are run from the root.
bool holds_repository_scripts(std::string_view folder);
/// Whether the file's name alone marks it as a test, a build script, generated code or the like.
bool is_named_as_no_product(std::string_view path);
bool is_named_as_generated(std::string_view path);
/// Why a report need not list a script or module of an application at this path, or "".
std::string_view doubt_by_folder(std::string_view path);

/// Whether this is the name of a package manager's or build tool's own folder. Such a folder is large, and holds
/// reports and builds of other code.
bool is_cache(std::string_view name);
bool passes_cache(std::string_view folder);
/// Whether the path, which may be from another machine, lies in a package manager's folder or a system folder.
bool is_installed_copy(std::string_view path);
/// Whether packages are installed directly in this folder, each under its import name.
bool holds_installed_packages(std::string_view folder);
bool passes_build_folder(std::string_view folder);

/// Whether a pattern contains a whole word of this path or name. If not, its match may be an accident, as when `*test*`
/// matches `Contest`.
bool pattern_names(std::string_view pattern, std::string_view name);
/// Whether a filter's pattern seems to name build output, generated code or other people's code.
bool names_what_git_lacks(std::string_view pattern);
/// Like `names_what_git_lacks`, but also true for what filter templates usually exclude, such as tests and samples.
bool is_usual_exclusion(std::string_view pattern);

}  // namespace covscope::shipping
