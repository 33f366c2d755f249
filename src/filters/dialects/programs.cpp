// Filters that covscope can see but not audit: those in a program, and those of tools that have no dialect.
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "sources/lexer.hpp"

namespace covscope::filters {
namespace {

struct ProgramKind {
    std::string tool;
    std::string_view file_names;
    /// Matches where such a file sets a filter.
    Regex filter;
};

const std::vector<ProgramKind>& program_kinds() {
    static const std::vector<ProgramKind> kinds{
        {"Jest", "jest*.js jest*.cjs jest*.mjs jest*.ts jest*.mts jest*.cts",
         Regex("collectCoverageFrom|coveragePathIgnorePatterns")},
        {"Vitest", "vite*.config.js vite*.config.cjs vite*.config.mjs vite*.config.ts vite*.config.mts",
         Regex(R"(coverage\s*:\s*\{(?:[^{}]|\{[^{}]*+\})*?\b(?:in|ex)clude\b)")},
        {"nyc", "nyc.config.js nyc.config.cjs nyc.config.mjs .nycrc.js", Regex(R"(\b(?:in|ex)clude\b)")},
        {"JaCoCo or Kover", "*.gradle *.gradle.kts",
         Regex(R"(classDirectories|\bkover\w*\s*\{[^}]*?\b(?:in|ex)cludes\b)")},
        {".NET coverage", "*.cake Build.cs build.fsx *.proj *.targets Jenkinsfile Dockerfile",
         Regex(
             R"(\.WithFilter\(|AssemblyFilters|CoverletSettings|-assemblyfilters:|p:(?:In|Ex)clude=|-filter:["&]?\S*[+-]\[)")},
        {"lcov or gcovr", "CMakeLists.txt *.cmake Jenkinsfile Dockerfile",
         Regex(
             R"((?m)^[^#\n]*(?:setup_target_for_coverage\w*\s*\([^)]*?EXCLUDE|(?:lcov|gcovr)[^\n]* (?:--remove|--extract|--exclude|--filter|-e) ))",
             true)},
        {"coverage.py", "noxfile.py tasks.py", Regex("--cov=|--source=|--omit=")},
    };
    return kinds;
}

Strings program_names(const ProgramKind& kind) {
    const auto names = split(kind.file_names, " ");
    return {names.begin(), names.end()};
}

/// Such a file may load its filters from another. Packages mostly repeat the root's, so only that one is listed.
bool is_main_configuration(const Search& search, const std::string& path) {
    return (parent_of(path).empty() || search.was_named(path)) &&
           one_of(stem_of(path), {"jest.config", "vitest.config", "nyc.config", ".nycrc"});
}

void read_programs(Search& search, const Strings& /*files*/) {
    for (const ProgramKind& kind : program_kinds()) {
        for (const std::string& path : search.files_named(program_names(kind))) {
            search.read(path, [&](const std::string& text) {
                const std::string code = sources::code_only(path, text);
                const auto found = kind.filter.groups(code);
                if (found || is_main_configuration(search, path)) {
                    search.not_audited({path, found ? line_at(code, code.find(found->front())) : 0},
                                       "the " + kind.tool + (found ? " filter in " : " configuration in ") + path,
                                       "the file is a program, and covscope runs none");
                }
            });
        }
    }
    for (const Invocation& command : search.commands) {
        for (const std::string_view option :
             {"--ignore-filename-regex", "-ignore-filename-regex", "--exclude-files", "-coverpkg",
              "--exclude-directories", "--gcov-exclude", "--gcov-filter"}) {
            for (const Entry& value : option_values(command, {option})) {
                search.not_audited(value, option, "covscope does not read that option");
            }
        }
    }
}

}  // namespace

Dialect program_dialect() {
    Dialect dialect{.script_words = {"-ignore-filename-regex", "tarpaulin", "-coverpkg"}, .read = read_programs};
    for (const ProgramKind& kind : program_kinds()) {
        append(dialect.file_names, program_names(kind));
    }
    return dialect;
}

}  // namespace covscope::filters
