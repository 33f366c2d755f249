// Filters that covscope can see but not audit: those in a program, and those of tools that have no dialect.
#include "covscope/sources/lexer.hpp"
#include "filters/dialect.hpp"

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
         Regex(R"(coverage\s*:\s*\{[^{}]*?\b(?:in|ex)clude\b)")},
        {"nyc", "nyc.config.js nyc.config.cjs nyc.config.mjs .nycrc.js", Regex(R"(\b(?:in|ex)clude\b)")},
        {"JaCoCo or Kover", "*.gradle *.gradle.kts",
         Regex(R"(classDirectories|\bkover\w*\s*\{[^}]*?\b(?:in|ex)cludes\b)")},
        {".NET coverage", "*.cake Build.cs build.fsx *.proj *.targets",
         Regex(R"(\.WithFilter\(|AssemblyFilters|CoverletSettings|-filter:["&]?\S*[+-]\[)")},
        {"lcov or gcovr", "CMakeLists.txt *.cmake",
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

void read_programs(Search& search, const Strings& /*files*/) {
    for (const ProgramKind& kind : program_kinds()) {
        for (const std::string& path : search.files_named(program_names(kind))) {
            search.read(path, [&](const std::string& text) {
                const std::string code = sources::code_only(path, text);
                if (const auto found = kind.filter.groups(code)) {
                    search.not_audited({path, line_at(code, code.find(found->front()))},
                                       "the " + kind.tool + " filter in " + path,
                                       "the file is a program, and covscope runs none");
                }
            });
        }
    }
    for (const Invocation& command : search.commands) {
        for (const std::string_view option :
             {"--ignore-filename-regex", "-ignore-filename-regex", "--exclude-files", "-coverpkg"}) {
            for (const Entry& value : option_values(command, {option})) {
                search.not_audited(value, option, "covscope has no dialect for that tool");
            }
        }
    }
}

}  // namespace

Dialect program_dialect() {
    Dialect dialect{.script_words = {"-ignore-filename-regex", "tarpaulin", "-coverpkg"}, .read = read_programs};
    for (const ProgramKind& kind : program_kinds()) {
        const Strings names = program_names(kind);
        dialect.file_names.insert(dialect.file_names.end(), names.begin(), names.end());
    }
    return dialect;
}

}  // namespace covscope::filters
