// Filters that covscope detects but cannot audit: filters set by program code, such as a Gradle script, and filters of
// tools that covscope has no reader for.
#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/kover_marks.hpp"
#include "sources/lexer.hpp"

namespace covscope::filters {
namespace {

struct ProgramKind {
    std::string tool;
    std::string_view file_names;
    /// Matches the text that sets a filter in one of these files.
    Regex filter;
};

const std::vector<ProgramKind>& program_kinds() {
    static const std::vector<ProgramKind> kinds{
        {"JaCoCo, Kover or Sonar", "*.gradle *.gradle.kts",
         // Looks for `includes` or `excludes` at any depth inside Kover's block, but not past its end.
         Regex(R"(classDirectories|sonar\.coverage\.exclusions|\bkover\w*(?:\.\w+)*?\.(?:in|ex)cludes\b|)"
               R"(\bkover[\w.]*\s*\{(?:[^{}]|(\{(?:[^{}]++|(?1))*+\})|\{)*?\b(?:in|ex)cludes\b)")},
        {"Kover", "pom.xml", Regex(R"(kover-maven-plugin(?s:.){0,2000}?<(?:in|ex)cludes>)")},
        {"AltCover", "*.csproj *.fsproj *.props *.targets", Regex(R"(<AltCover\w*Filter>)")},
        {"PHPUnit", "phpunit*.xml phpunit*.dist", Regex("<(?:source|coverage|whitelist)[\\s>]")},
        {"SimpleCov", ".simplecov *_helper.rb", Regex(R"(\b(?:add_filter|track_files)\b)")},
        {"dotCover", "*dotcover*.xml *.DotSettings", Regex("<(?:In|Ex)cludeFilters>")},
        {"tarpaulin", "tarpaulin.toml .tarpaulin.toml", Regex(R"((?m)^(?:in|ex)clude)")},
        {".NET coverage", "*.cake Build.cs build.fsx *.proj *.targets Jenkinsfile Dockerfile",
         Regex(
             R"(\.WithFilter\(|AssemblyFilters|CoverletSettings|-assemblyfilters:|p:(?:In|Ex)clude=|-filter:["&]?\S*[+-]\[)")},
        {"lcov or gcovr", "CMakeLists.txt *.cmake",
         Regex(R"((?m)^[^#\n]*setup_target_for_coverage\w*\s*\([^)]*?EXCLUDE)", true)},
        {"lcov or gcovr", "Jenkinsfile Dockerfile",
         Regex(R"((?m)^[^#\n]*(?:lcov|gcovr)[^\n]* (?:--remove|--extract|--exclude|--filter|-e) )")},
        {"coverage.py", "noxfile.py tasks.py", Regex("--cov=|--source=|--omit=")},
    };
    return kinds;
}

Strings program_names(const ProgramKind& kind) {
    const auto names = split(kind.file_names, " ");
    return {names.begin(), names.end()};
}

/// A tool whose filters covscope cannot read, and a regular expression for the command lines that set those filters.
struct CommandKind {
    std::string_view tool;
    Regex command;
};

const std::vector<CommandKind>& command_kinds() {
    static const std::vector<CommandKind> kinds{
        {"AltCover", Regex(R"(p:AltCover\w*Filter=|\baltcover\b.* (?:--\w+Filter|-[sefptma])\b)", true)},
        {"dotCover", Regex(R"(dotcover.*(?:filters|exclude-\w+)\b)", true)},
        {"grcov", Regex(R"(\bgrcov .*--(?:ignore|keep-only)[ =])")},
        {"tarpaulin", Regex(R"(\btarpaulin .*--(?:in|ex)clude)")},
        {"kcov", Regex(R"(\bkcov .*--(?:in|ex)clude-)")},
        {"OpenCppCoverage", Regex(R"(OpenCppCoverage.*--(?:excluded_)?(?:sources|modules))", true)},
    };
    return kinds;
}

std::string text_of(const ShellCommand& command) {
    Strings words;
    std::ranges::transform(command.words, std::back_inserter(words), &Entry::text);
    return join(words, " ") + (command.output.empty() ? "" : " > " + command.output);
}

/// Reports grep and sed commands that delete lines from a coverage report or a package list as filters that were not
/// audited. Go projects use these, since Go has no exclusion option.
void list_text_filters(Search& search) {
    static const Regex filter(R"(^@?(?:e?grep .*-\w*v|sed .*/d\b))");
    static const Regex on_coverage(
        R"((?i)cover\S*\.(?:out|txt|tmp|cov)|\.coverprofile|coverprofile|\bgo list\b|lcov\.info)");
    std::string line;
    Location line_start;
    for (const ShellCommand& command : search.commands) {
        const std::string text = text_of(command);
        line.resize(command.where() == line_start ? line.size() : 0);
        line.append(text).append(" ");
        line_start = command.where();
        if (filter.search(text) && on_coverage.search(line)) {
            search.not_audited(command.where(), "the filter " + excerpt(text),
                               "it edits a report or a list of packages as text");
        }
    }
}

void read_programs(Search& search, const Strings& /*files*/) {
    for (const ProgramKind& kind : program_kinds()) {
        for (const std::string& path : search.files_named(program_names(kind))) {
            search.read(path, [&](const std::string& text) {
                const std::string code = sources::code_only(path, text);
                const auto found = kind.filter.groups(code);
                if (found) {
                    search.not_audited({path, line_at(code, code.find(found->front()))},
                                       "the " + kind.tool + " filter in " + path,
                                       "covscope does not read " + kind.tool + " filters in such a file");
                }
            });
        }
    }
    for (const ShellCommand& command : search.commands) {
        for (const CommandKind& kind : command_kinds()) {
            if (kind.command.search(text_of(command))) {
                search.not_audited(command.where(), fmt::format("the {} filter", kind.tool),
                                   fmt::format("covscope does not read {}'s filters", kind.tool));
            }
        }
    }
    list_text_filters(search);
    add_kover_marks(search);
}

}  // namespace

Dialect unread_dialect() {
    Dialect dialect{
        .script_words = {"altcover", "dotcover", "grcov", "tarpaulin", "kcov", "opencppcoverage", "coverprofile"},
        .read = read_programs};
    for (const ProgramKind& kind : program_kinds()) {
        append(dialect.file_names, program_names(kind));
    }
    return dialect;
}

}  // namespace covscope::filters
