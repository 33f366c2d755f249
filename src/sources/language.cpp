#include "sources/language.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "sources/grammar.hpp"

namespace covscope::sources {
namespace {

/// Builds the grammar on first use, so that its patterns are compiled only if a file needs them.
template <Grammar (*make)()>
const Grammar& once() {
    static const Grammar grammar = make();
    return grammar;
}

using Traits = std::vector<Trait>;

/// What the languages of a family share.
struct FamilyRow {
    std::string_view name;
    Family id;
    Traits traits{};
};

const std::vector<FamilyRow>& family_rows() {
    using enum Trait;
    static const std::vector<FamilyRow> rows{
        {".NET", Family::dotnet, {compiles_to_assemblies}},
        {"C",
         Family::c,
         {includes_text, compiles_to_object_files, instrumented_when_compiled, can_list_unloaded_files,
          has_braced_test_helpers}},
        {"Dart", Family::dart, {unloaded_files_go_unlisted}},
        {"Go", Family::go, {measured_by_package}},
        {"JavaScript",
         Family::javascript,
         {may_be_served_as_is, may_be_loaded_by_folder, unloaded_files_go_unlisted, can_list_unloaded_files,
          collector_varies_by_runner, tests_are_known_by_file, keeps_skips_in_variables, has_braced_test_helpers,
          can_focus_tests}},
        {"JVM", Family::jvm},
        {"PHP", Family::php, {keeps_tests_in_comments, results_omit_skip_reasons}},
        {"Python",
         Family::python,
         {assignment_declares, may_be_run_by_path, needs_package_marker, unloaded_files_go_unlisted,
          can_list_unloaded_files, excludes_lines_by_pattern, keeps_skips_in_variables}},
        {"Ruby", Family::ruby, {unloaded_files_go_unlisted}},
        {"Rust", Family::rust, {keeps_tests_in_sources, keeps_tests_in_comments}},
        {"Swift", Family::swift, {compiles_to_object_files}},
    };
    return rows;
}

const FamilyRow* family_named(std::string_view name) {
    return first_that(family_rows(), [&](const FamilyRow& row) { return row.name == name; });
}

struct LanguageRow {
    Language language;
    std::string_view extensions;
    const Grammar& (*grammar)();
    /// The traits that the language has in addition to those of its family.
    Traits traits{};
    /// Null if the language's family has no `FamilyRow`.
    const FamilyRow* family = family_named(language.family);
};

const std::vector<LanguageRow>& language_rows() {
    using enum Trait;
    constexpr bool interpreted = true;
    static const std::vector<LanguageRow> rows{
        {{"C#", ".NET"},
         ".cs",
         once<csharp_grammar>,
         {has_partial_types, has_local_functions, methods_start_with_type, declares_types_in_braces}},
        {{"F#", ".NET"},
         ".fs",
         once<fsharp_grammar>,
         {declares_types_without_braces, has_backtick_names, tests_are_functions, tests_have_titles}},
        {{"F#", ".NET"}, ".fsi", once<fsharp_grammar>, {only_declares}},
        {{"Visual Basic", ".NET"}, ".vb", once<visual_basic_grammar>, {declares_types_without_braces}},
        {{"Razor", ".NET"}, ".razor .cshtml", once<template_grammar>, {embeds_csharp, reports_lines_past_the_end}},
        {{"Razor", ".NET"}, ".vbhtml", once<template_grammar>},
        {{"C# script", "C# script", interpreted}, ".csx .cake", once<csharp_grammar>},
        {{"F# script", "F# script", interpreted}, ".fsx", once<fsharp_grammar>, {has_backtick_names}},
        {{"C", "C"}, ".c", once<c_grammar>},
        {{.name = "C", .family = "C", .header = true}, ".h", once<header_grammar>, {tests_are_macros}},
        {{"C++", "C"},
         ".cpp .cc .cxx .c++ .cppm .ccm .cxxm .ixx .mpp",
         once<cpp_grammar>,
         {tests_are_macros, tests_have_titles}},
        {{.name = "C++", .family = "C", .header = true},
         ".hpp .hh .hxx .h++ .inl .ipp .tpp .tcc .txx",
         once<header_grammar>,
         {tests_are_macros}},
        {{"CUDA", "C"}, ".cu", once<cpp_grammar>, {tests_are_macros}},
        {{.name = "CUDA", .family = "C", .header = true}, ".cuh", once<header_grammar>},
        {{"HIP", "C"}, ".hip", once<cpp_grammar>},
        {{"Yacc", "C"}, ".y .yy .ypp", once<unread_grammar>},
        {{"Lex", "C"}, ".l .lex .lpp", once<unread_grammar>},
        {{"assembly", "C"}, ".s .asm", once<unread_grammar>},
        {{"Objective-C", "C"}, ".m", once<cpp_grammar>},
        {{"Objective-C", "C"}, ".mm", once<cpp_grammar>, {tests_are_macros}},
        {{"Fortran", "C"}, ".f .for .f77 .f90 .f95 .f03 .f08", once<fortran_grammar>},
        {{"Rust", "Rust"}, ".rs", once<rust_grammar>, {tests_are_functions}},
        {{"Go", "Go"}, ".go", once<go_grammar>, {tests_are_functions}},
        {{"Java", "JVM"},
         ".java",
         once<java_grammar>,
         {declares_package, methods_start_with_type, declares_types_in_braces}},
        {{"Kotlin", "JVM"},
         ".kt",
         once<kotlin_grammar>,
         {has_backtick_names, declares_package, reports_lines_past_the_end, declares_types_in_braces,
          tests_have_titles}},
        {{"Kotlin script", "Kotlin script", interpreted}, ".kts", once<kotlin_grammar>, {has_backtick_names}},
        {{"Scala", "JVM"},
         ".scala",
         once<braces_grammar>,
         {declares_package, declares_types_in_braces, tests_have_titles}},
        {{"Groovy", "JVM"},
         ".groovy",
         once<braces_grammar>,
         {declares_package, methods_start_with_type, declares_types_in_braces}},
        {{"Clojure", "JVM"}, ".clj .cljc .cljs", once<lisp_grammar>},
        {{"JavaScript", "JavaScript", interpreted},
         ".js .jsx .mjs .cjs",
         once<javascript_grammar>,
         {tests_have_titles}},
        {{"TypeScript", "JavaScript", interpreted}, ".ts .mts .cts", once<typescript_grammar>, {tests_have_titles}},
        {{"TypeScript", "JavaScript", interpreted}, ".tsx", once<javascript_grammar>, {tests_have_titles}},
        {{"Vue", "JavaScript", interpreted}, ".vue", once<template_grammar>, {embeds_script}},
        {{"Svelte", "JavaScript", interpreted}, ".svelte", once<template_grammar>, {embeds_script}},
        {{"Astro", "JavaScript", interpreted}, ".astro", once<template_grammar>},
        {{"Python", "Python", interpreted},
         ".py",
         once<python_grammar>,
         {later_definition_hides, tests_are_functions, tests_are_named_by_module}},
        {{"Python", "Python", interpreted}, ".pyw", once<python_grammar>},
        {{"Python", "Python", interpreted}, ".pyi", once<python_grammar>, {only_declares}},
        {{"Cython", "Python"}, ".pyx .pxi", once<unread_grammar>},
        {{"Swift", "Swift"}, ".swift", once<braces_grammar>, {declares_types_in_braces}},
        {{"Dart", "Dart"}, ".dart", once<dart_grammar>, {tests_have_titles}},
        {{"Zig", "Zig"}, ".zig", once<braces_grammar>},
        {{"Solidity", "Solidity"}, ".sol", once<braces_grammar>},
        {{"Haskell", "Haskell"}, ".hs", once<dash_comment_grammar>},
        {{"OCaml", "OCaml"}, ".ml", once<ml_grammar>},
        {{"Erlang", "Erlang"}, ".erl", once<percent_comment_grammar>},
        {{"Elixir", "Erlang"}, ".ex", once<hash_comment_grammar>},
        {{"Elixir script", "Elixir script", interpreted}, ".exs", once<hash_comment_grammar>, {tests_have_titles}},
        {{"Nim", "Nim"}, ".nim", once<hash_comment_grammar>},
        {{"Crystal", "Crystal"}, ".cr", once<hash_comment_grammar>},
        {{"Ruby", "Ruby", interpreted}, ".rb", once<ruby_grammar>, {tests_have_titles}},
        {{"Julia", "Julia", interpreted}, ".jl", once<hash_comment_grammar>},
        {{"PHP", "PHP", interpreted}, ".php", once<php_grammar>, {declares_types_in_braces}},
        {{"Lua", "Lua", interpreted}, ".lua", once<dash_comment_grammar>},
        {{"Perl", "Perl", interpreted}, ".pl .pm", once<shell_grammar>},
        {{"R", "R", interpreted}, ".r", once<shell_grammar>},
        {{"shell", "shell", interpreted}, ".sh .bash .zsh .ksh", once<shell_grammar>, {has_no_build_system}},
        {{"PowerShell", "PowerShell", interpreted}, ".ps1 .psm1", once<powershell_grammar>, {has_no_build_system}},
    };
    return rows;
}

const LanguageRow* row_of(std::string_view path) {
    static const auto by_extension = [] {
        std::unordered_map<std::string_view, const LanguageRow*> map;
        for (const LanguageRow& row : language_rows()) {
            for (const std::string_view extension : split(row.extensions, " ")) {
                map.emplace(extension, &row);
            }
        }
        return map;
    }();
    const auto found = by_extension.find(extension_of(path));
    return found == by_extension.end() ? nullptr : found->second;
}

}  // namespace

const Language* language_of(std::string_view path) {
    const LanguageRow* row = row_of(path);
    return row != nullptr ? &row->language : nullptr;
}

bool has_trait(std::string_view path, Trait trait) {
    const LanguageRow* row = row_of(path);
    const auto lists = [&](const Traits& traits) { return std::ranges::find(traits, trait) != traits.end(); };
    return row != nullptr && (lists(row->traits) || (row->family != nullptr && lists(row->family->traits)));
}

bool belongs_to(std::string_view path, Family family) {
    const LanguageRow* row = row_of(path);
    return row != nullptr && row->family != nullptr && row->family->id == family;
}

std::string_view name_of(Family family) {
    return std::ranges::find(family_rows(), family, &FamilyRow::id)->name;
}

std::string_view family_of(std::string_view path) {
    const Language* language = language_of(path);
    return language != nullptr ? language->family : "";
}

bool is_main_family(std::string_view family, std::span<const std::string> paths) {
    const auto is_source = [](const std::string& path) { return language_of(path) != nullptr; };
    return std::ranges::count(paths, family, family_of) * 2 >= std::ranges::count_if(paths, is_source);
}

bool may_be_compiled_script(std::string_view path) {
    return one_of(extension_of(path), {".js", ".mjs", ".cjs"}) || contains(file_name(path), ".d.");
}

bool is_header(std::string_view path) {
    const Language* language = language_of(path);
    return language != nullptr && language->header;
}

const Grammar* grammar_of(std::string_view path) {
    const LanguageRow* row = row_of(path);
    return row != nullptr ? &row->grammar() : nullptr;
}

}  // namespace covscope::sources
