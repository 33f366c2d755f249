#pragma once

#include <string_view>

#include "definitions/edit.hpp"

// Predicates on the names in a path, for use outside the shipping policy. None of these functions assigns a role.
namespace covscope::shipping {

bool is_fixture_folder(std::string_view folder);
bool is_vendored_folder(std::string_view folder);
/// Whether the file or one of its folders has a conventional name for tests, such as `cart_test.go` or `tests`.
bool is_named_as_test(std::string_view path);
/// A looser guess than `is_named_as_test`: the path contains a word such as `test` anywhere.
bool suggests_tests(std::string_view path);
inline constexpr definitions::PathHints path_hints{is_vendored_folder, suggests_tests};

/// Whether the path is among fixtures, samples, documentation or vendored code. A settings file there does not
/// configure the repository itself.
bool is_bystander(std::string_view path);
/// Whether this is the root, or a folder in which repositories usually keep scripts that are run from the root.
bool holds_repository_scripts(std::string_view folder);
/// Whether the file's name alone marks it as a test, a build script, generated code or the like.
bool is_named_as_no_product(std::string_view path);
bool is_named_as_generated(std::string_view path);
/// Some folders, such as `public`, hold files that are served or run directly and never imported. If the file seems to
/// be in such a folder, returns the reason why a report need not list it. Otherwise returns "".
std::string_view doubt_by_folder(std::string_view path);

/// Whether this is the name of a package manager's or build tool's own folder, such as `node_modules`. Those folders
/// are large, and the reports and builds in them are of other people's code.
bool is_cache(std::string_view name);
bool passes_cache(std::string_view folder);
/// Whether the path, which may be from another machine, lies in a package manager's folder or a system folder.
bool is_installed_copy(std::string_view path);
/// Whether packages are installed directly in this folder, each under its import name.
bool holds_installed_packages(std::string_view folder);
bool passes_build_folder(std::string_view folder);

/// Whether a filter pattern contains a whole word of `name`, which may be a path. If not, a match may be an accident,
/// as when `*test*` matches `Contest`.
bool pattern_names(std::string_view pattern, std::string_view name);
/// Whether a filter's pattern seems to name build output, generated code or other people's code.
bool names_what_git_lacks(std::string_view pattern);
/// Like `names_what_git_lacks`, but also true for what filter templates usually exclude, such as tests and samples.
bool is_usual_exclusion(std::string_view pattern);

}  // namespace covscope::shipping
