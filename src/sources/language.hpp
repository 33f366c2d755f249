#pragma once

#include <span>
#include <string>
#include <string_view>

namespace covscope::sources {

/// The language families that covscope handles specially. Use `Family` to select the files for a parser of a build
/// system, a filter or a syntax. For any other decision that depends on the language, test a `Trait`.
enum class Family { c, dart, dotnet, go, javascript, jvm, php, python, ruby, rust, swift };

/// A property of a language or of its usual tools. The table in language.cpp says which languages have each trait.
enum class Trait {
    // Syntax
    only_declares,                  ///< Its files are stubs or signatures, and run nothing.
    embeds_csharp,                  ///< Markup with blocks of C#.
    embeds_script,                  ///< Markup with `<script>` blocks.
    has_backtick_names,             ///< Text between backticks is a name.
    declares_types_in_braces,       ///< `declarations_in` reads its types and methods.
    declares_types_without_braces,  ///< Its types are marked off by indentation or keywords, and are not read.
    has_partial_types,              ///< A type may be declared in several files.
    has_local_functions,            ///< The compiler moves a function inside a method to a generated type.
    declares_package,               ///< A file names its package in a `package` statement.
    methods_start_with_type,        ///< No keyword such as `fun` or `def` introduces a method.
    assignment_declares,            ///< No keyword such as `let` introduces a variable.
    later_definition_hides,         ///< A function or class replaces an earlier one of the same name.
    includes_text,                  ///< An import pastes in a file's text, as `#include` does, and links nothing.

    // Building and shipping
    compiles_to_assemblies,    ///< Reports name the assembly beside each file.
    compiles_to_object_files,  ///< A native build compiles each file on its own.
    may_be_served_as_is,       ///< A web server may hand the file out, though nothing imports it.
    may_be_loaded_by_folder,   ///< Frameworks load a file with no import, because of the folder it is in.
    may_be_run_by_path,        ///< Tools run its files by their path, though they belong to no package.
    has_no_build_system,       ///< No manifest says whether its files ship.

    // Coverage
    instrumented_when_compiled,  ///< gcov or llvm-cov measures only code compiled with a coverage flag.
    measured_by_package,         ///< A report lists all the files of a folder, or none.
    needs_package_marker,        ///< The collector searches only the folders that have an `__init__.py`.
    unloaded_files_go_unlisted,  ///< By default, reports list only the files that a test loaded.
    can_list_unloaded_files,     ///< Its collectors can be set to list the files that never ran.
    collector_varies_by_runner,  ///< Each test runner brings a collector with its own settings.
    excludes_lines_by_pattern,   ///< The collector's settings may give patterns for lines to leave out.
    reports_lines_past_the_end,  ///< Inlined or generated code gets line numbers that the file lacks.

    // Tests
    tests_are_functions,        ///< A function outside any class may be a test.
    tests_are_macros,           ///< A macro declares each test, as in GoogleTest.
    tests_have_titles,          ///< A test is named by a string, as in Jest, Catch2 and RSpec.
    tests_are_named_by_module,  ///< A test's suite name starts with the module name of its file.
    tests_are_known_by_file,    ///< Only the file tells same-named tests apart, since no suite name does.
    keeps_tests_in_sources,     ///< A file that ships may hold its own tests.
    keeps_tests_in_comments,    ///< Comments may contain tests, or the arguments of parameterised tests.
    keeps_skips_in_variables,   ///< A skip marker may be stored in a variable and applied elsewhere.
    has_braced_test_helpers,    ///< Helper functions and classes beside the tests may skip the tests that use them.
    can_focus_tests,            ///< A mark such as `.only` on one test turns the others off.
    results_omit_skip_reasons,  ///< Its runner writes no reason for a skipped test.
};

struct Language {
    std::string_view name;
    /// Languages that one coverage tool measures together share a family: ".NET", "C", "JVM", "JavaScript". The name is
    /// only for output, for grouping, and for matching what a user typed.
    std::string_view family;
    bool interpreted = false;
    /// True for header files, which are included and not compiled on their own.
    bool header = false;
};

/// The programming language that the file's name shows, or null. This includes languages whose code `scan` cannot
/// analyse.
const Language* language_of(std::string_view path);
/// False for a file in no programming language.
bool has_trait(std::string_view path, Trait trait);
bool belongs_to(std::string_view path, Family family);
/// The name of the file's family, or "".
std::string_view family_of(std::string_view path);
std::string_view name_of(Family family);
/// Whether at least half of the source files among `paths` belong to the family.
bool is_main_family(std::string_view family, std::span<const std::string> paths);
bool is_header(std::string_view path);
/// Whether the file could be the output of TypeScript or Babel: plain JavaScript, or a declaration file such as
/// `.d.ts`.
bool may_be_compiled_script(std::string_view path);

}  // namespace covscope::sources
