// Reads the filters of llvm-cov and cargo-llvm-cov. `-ignore-filename-regex` may match anywhere in the absolute path.
// If llvm-cov is given files or folders after the instrumented program, it keeps only those.
#include <algorithm>
#include <utility>

#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/paths.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view llvm_cov_tool = "llvm-cov";

/// Converts llvm-cov's POSIX regular expression to PCRE. POSIX has no `\w` or `\d`, so a backslash before a letter is
/// removed.
std::string from_posix(std::string_view expression) {
    std::string result;
    for (std::size_t i = 0; i < expression.size(); ++i) {
        if (expression[i] == '\\' && i + 1 < expression.size() && !is_letter(expression[++i])) {
            result += '\\';
        }
        result += expression[i];
    }
    return result;
}

PatternSet llvm_cov_sources(Search& search, const ShellCommand& run) {
    static const Regex takes_a_value(
        "--?(?:instr-profile|object|format|arch|ignore-filename-regex|path-equivalence|compilation-dir|num-threads|j)");
    Entries operands = scripts::operands_of(run, takes_a_value);
    // Skip the first two operands, the subcommand and the program. If `-sources` is given, take its values instead.
    const bool has_program = std::ranges::count(run.words, "-sources", &Entry::text) +
                                 std::ranges::count(run.words, "--sources", &Entry::text) ==
                             0;
    operands = has_program
                   ? Entries(operands.begin() + std::min<std::ptrdiff_t>(2, std::ssize(operands)), operands.end())
                   : scripts::greedy_values(run, {"-sources", "--sources"});
    const auto compile = [&](const Entry& entry) -> std::optional<Pattern> {
        const auto path = scripts::path_from(run.folder, entry);
        if (!path || (!search.tree().has(*path) && search.tree().under(*path).empty())) {
            search.not_audited(entry, llvm_cov_tool, "it is not a file or folder in the repository");
            return std::nullopt;
        }
        return Pattern{entry, [path](const PatternSubject& subject) {
                           return Match{subject.source == *path || is_under(subject.source, *path)};
                       }};
    };
    const std::string folder = run.folder.value_or("");
    return {.includes = search.includes(operands, llvm_cov_tool, compile),
            .inclusion = [folder](const Wanted& wanted) { return shell_word(seen_from(folder, wanted.path)); },
            .list_name = "its sources",
            .folder = folder};
}

/// Whether any source operand survives the ignore patterns. If none does, llvm-cov acts as if no sources were given,
/// and keeps every file that is not ignored.
bool keeps_a_source(const Search& search, const std::vector<PatternSet>& pattern_sets) {
    const Component none;
    return std::ranges::any_of(search.tree().files(), [&](const std::string& path) {
        const auto matches = [&](const Pattern& pattern) { return pattern.try_on({none, path}).certain; };
        return std::ranges::any_of(pattern_sets.back().includes, matches) &&
               std::ranges::none_of(pattern_sets.front().excludes, matches);
    });
}

void read_llvm_cov(Search& search, const Strings& /*files*/) {
    static const Regex known(
        "--?(?:instr-profile|object|sources|format|arch|ignore-filename-regex|skip-[a-z]+|summary-only|num-threads|j|"
        "check-binary-ids|Xdemangler|debuginfod|debug-file-directory|unify-instantiations)");
    static const Regex known_to_cargo("(?!--(?:exclude|package|dep-coverage)|-p$).*");
    for (const ShellCommand& run : scripts::runs_of(search.commands, {"llvm-cov", "cargo-llvm-cov"})) {
        const std::string verb = run.words.size() > 1 ? run.words[1].text : "";
        // Audit only `llvm-cov export`, and cargo-llvm-cov with lcov or Cobertura output. The `show` and `report`
        // subcommands write for people, and `gcov` only emulates gcov.
        const bool is_cargo = std::ranges::any_of(run.words, [](const Entry& word) {
            return one_of(word.text, {"--lcov", "--cobertura"});
        });
        if (!is_cargo && verb != "export") {
            continue;
        }
        const auto compile = [&](const Entry& entry) -> std::optional<Pattern> {
            const auto regex = search.regex(entry, llvm_cov_tool, is_cargo ? entry.text : from_posix(entry.text));
            return regex ? std::optional(Pattern{entry,
                                                 [regex](const PatternSubject& subject) {
                                                     return Match{regex->search(scripts::in_checkout(subject.source))};
                                                 }})
                         : std::nullopt;
        };
        ToolSelection selection{.tool = std::string(llvm_cov_tool),
                                .where = run.where(),
                                .unknown = scripts::unknown_options(run, is_cargo ? known_to_cargo : known)};
        selection.reads = [is_cargo](const std::string& source) {
            return sources::belongs_to(source, sources::Family::rust) ||
                   (!is_cargo && sources::belongs_to(source, sources::Family::c));
        };
        selection.pattern_sets = {
            {.excludes =
                 search.excludes(scripts::option_values(run, {"-ignore-filename-regex", "--ignore-filename-regex"}),
                                 llvm_cov_tool, compile)},
            is_cargo ? PatternSet{} : llvm_cov_sources(search, run)};
        if (!keeps_a_source(search, selection.pattern_sets)) {
            selection.pattern_sets.pop_back();
        }
        search.add(std::move(selection));
    }
}

}  // namespace

Dialect llvm_cov_dialect() {
    return {.script_words = {"llvm-cov", "llvm_cov"}, .read = read_llvm_cov};
}

}  // namespace covscope::filters
