#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "covscope/model/role.hpp"
#include "shipping/name_table.hpp"

// The folder names, file names and words that suggest a role. No other part of covscope keeps such a list.
namespace covscope::shipping {

/// How deep in a package a name can lie and still suggest its role. For example, a top-level `docs` folder is
/// documentation, but `src/docs` may be a product feature.
enum class Reach { top, outside_product, top_of_product, anywhere };

/// Where a name is strong evidence for its role (`Basis::convention`). Anywhere else, the name gives only a guess.
enum class Weight {
    never,
    /// At the top of the repository or of a package, for files but not for a whole component.
    top_for_files,
    top,
    /// Everywhere, since the ecosystem's own tools give the name this meaning.
    always,
};

struct NameRow {
    Role role;
    std::string_view noun;
    Weight weight;
    Reach reach;
    /// Patterns in lower case, in which `*` is any text.
    std::vector<std::string_view> names;
};

using NameRows = NameTable<NameRow>;

inline constexpr std::string_view fixture_noun = "fixture";

/// In each table, the first row that matches decides.
const NameRows& folder_names();
const NameRows& file_names();
/// Names of the form `parent/child`.
const NameRows& folder_pairs();

bool is_product_folder(std::string_view lower_name);
/// Whether the folders below a folder of this name are JVM package names, as they are below `java` in `src/main/java`.
bool is_jvm_source_folder(std::string_view lower_name);
/// Whether JavaScript frameworks load the files of this top folder automatically, without an import.
bool is_framework_folder(std::string_view name);
/// Whether a top-level folder of this name, such as `lib` or `esm`, may hold the compiled copy of a package's `src`.
bool is_compiled_copy_folder(std::string_view name);
/// Whether project generators keep whole projects in folders of this name.
bool is_template_folder(std::string_view name);

bool is_licence_file(std::string_view name);
/// Whether this is the name of a package manifest, such as `package.json`. Below a vendor folder, such a file is
/// evidence of a copied third-party package.
bool is_package_file(std::string_view name);

/// The role that a word in a component's name or path suggests by itself.
std::optional<Role> role_of_word(std::string_view lower_word);
/// The next three functions give only weak hints, since published libraries have the same words in their names. A match
/// counts only together with other evidence.
bool is_test_helper_word(std::string_view lower_word);
bool is_tool_settings_word(std::string_view lower_word);
bool is_documentation_word(std::string_view lower_word);
/// The role that the name of a JVM source set or dependency configuration suggests.
std::optional<Role> role_of_source_set(std::string_view name);

/// What a package from a registry is for.
enum class Purpose {
    other,
    /// A test runner or adapter. Only projects that are run as tests depend on one.
    test_runner,
    /// A test framework. Tests depend on one, but so do libraries that extend the framework.
    test_framework,
    /// A tool that tests the product from outside, through a browser or under load.
    system_tests,
    /// Libraries that help tests: mocks, assertions, Testcontainers.
    test_support,
    /// Controls a browser. Tests use these packages, but so do scrapers.
    browser_driver,
    /// Runs test scenarios whose steps are defined in a library, as Cucumber does.
    scenario_runner,
    benchmark_harness,
    documentation_site,
    /// Displays UI components or documentation, as Storybook does. Products depend on these packages too.
    showcase,
    build_script,
};

Purpose purpose_of(std::string_view package);

inline bool supports_tests(Purpose purpose) {
    return purpose == Purpose::test_support || purpose == Purpose::browser_driver;
}

}  // namespace covscope::shipping
