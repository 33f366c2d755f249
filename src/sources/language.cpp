#include "sources/language.hpp"

#include <unordered_map>
#include <vector>

#include "base/paths.hpp"
#include "base/text.hpp"
#include "sources/grammar.hpp"

namespace covscope::sources {
namespace {

/// Compiles a grammar's patterns when the first file needs them.
template <Grammar (*make)()>
const Grammar& once() {
    static const Grammar grammar = make();
    return grammar;
}

struct LanguageRow {
    Language language;
    std::string_view extensions;
    const Grammar& (*grammar)();
};

const std::vector<LanguageRow>& language_rows() {
    constexpr bool interpreted = true;
    static const std::vector<LanguageRow> rows{
        {{"C#", ".NET"}, ".cs", once<csharp_grammar>},
        {{"F#", ".NET"}, ".fs .fsi", once<fsharp_grammar>},
        {{"Visual Basic", ".NET"}, ".vb", once<visual_basic_grammar>},
        {{"Razor", ".NET"}, ".razor .cshtml .vbhtml", once<template_grammar>},
        {{"C# script", "C# script", interpreted}, ".csx .cake", once<csharp_grammar>},
        {{"F# script", "F# script", interpreted}, ".fsx", once<fsharp_grammar>},
        {{"C", "C"}, ".c", once<c_grammar>},
        {{.name = "C", .family = "C", .header = true}, ".h", once<header_grammar>},
        {{"C++", "C"}, ".cpp .cc .cxx .c++ .cppm .ccm .cxxm .ixx .mpp", once<cpp_grammar>},
        {{.name = "C++", .family = "C", .header = true},
         ".hpp .hh .hxx .h++ .inl .ipp .tpp .tcc .txx",
         once<header_grammar>},
        {{"CUDA", "C"}, ".cu", once<cpp_grammar>},
        {{.name = "CUDA", .family = "C", .header = true}, ".cuh", once<header_grammar>},
        {{"HIP", "C"}, ".hip", once<cpp_grammar>},
        {{"Yacc", "C"}, ".y .yy .ypp", once<unread_grammar>},
        {{"Lex", "C"}, ".l .lex .lpp", once<unread_grammar>},
        {{"assembly", "C"}, ".s .asm", once<unread_grammar>},
        {{"Objective-C", "C"}, ".m .mm", once<cpp_grammar>},
        {{"Fortran", "C"}, ".f .for .f77 .f90 .f95 .f03 .f08", once<fortran_grammar>},
        {{"Rust", "Rust"}, ".rs", once<rust_grammar>},
        {{"Go", "Go"}, ".go", once<go_grammar>},
        {{"Java", "JVM"}, ".java", once<java_grammar>},
        {{"Kotlin", "JVM"}, ".kt", once<kotlin_grammar>},
        {{"Kotlin script", "Kotlin script", interpreted}, ".kts", once<kotlin_grammar>},
        {{"Scala", "JVM"}, ".scala", once<braces_grammar>},
        {{"Groovy", "JVM"}, ".groovy", once<braces_grammar>},
        {{"Clojure", "JVM"}, ".clj .cljc .cljs", once<lisp_grammar>},
        {{"JavaScript", "JavaScript", interpreted}, ".js .jsx .mjs .cjs", once<javascript_grammar>},
        {{"TypeScript", "JavaScript", interpreted}, ".ts .tsx .mts .cts", once<javascript_grammar>},
        {{"Vue", "JavaScript", interpreted}, ".vue", once<template_grammar>},
        {{"Svelte", "JavaScript", interpreted}, ".svelte", once<template_grammar>},
        {{"Astro", "JavaScript", interpreted}, ".astro", once<template_grammar>},
        {{"Python", "Python", interpreted}, ".py .pyw .pyi", once<python_grammar>},
        {{"Cython", "Python"}, ".pyx .pxi", once<unread_grammar>},
        {{"Swift", "Swift"}, ".swift", once<braces_grammar>},
        {{"Dart", "Dart"}, ".dart", once<dart_grammar>},
        {{"Zig", "Zig"}, ".zig", once<braces_grammar>},
        {{"Solidity", "Solidity"}, ".sol", once<braces_grammar>},
        {{"Haskell", "Haskell"}, ".hs", once<dash_comment_grammar>},
        {{"OCaml", "OCaml"}, ".ml", once<ml_grammar>},
        {{"Erlang", "Erlang"}, ".erl", once<percent_comment_grammar>},
        {{"Elixir", "Erlang"}, ".ex", once<hash_comment_grammar>},
        {{"Elixir script", "Elixir script", interpreted}, ".exs", once<hash_comment_grammar>},
        {{"Nim", "Nim"}, ".nim", once<hash_comment_grammar>},
        {{"Crystal", "Crystal"}, ".cr", once<hash_comment_grammar>},
        {{"Ruby", "Ruby", interpreted}, ".rb", once<ruby_grammar>},
        {{"Julia", "Julia", interpreted}, ".jl", once<hash_comment_grammar>},
        {{"PHP", "PHP", interpreted}, ".php", once<php_grammar>},
        {{"Lua", "Lua", interpreted}, ".lua", once<dash_comment_grammar>},
        {{"Perl", "Perl", interpreted}, ".pl .pm", once<shell_grammar>},
        {{"R", "R", interpreted}, ".r", once<shell_grammar>},
        {{"shell", "shell", interpreted}, ".sh .bash .zsh .ksh", once<shell_grammar>},
        {{"PowerShell", "PowerShell", interpreted}, ".ps1 .psm1", once<powershell_grammar>},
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
