#include "gates/match.hpp"

#include <memory>
#include <utility>

#include "cli/command.hpp"
#include "cli/sets/inputs.hpp"
#include "results/describe.hpp"
#include "results/read.hpp"

namespace covscope::cli {
namespace {

struct MatchOptions {
    Strings expected;
    Strings actual;
    gates::DeclaredChanges declared;
};

NameSets read_name_sets(Workspace& workspace, const Strings& arguments, const Strings& reference, Result& result) {
    NameSets sets;
    const auto take = [&](const io::InputFile& file, const std::string& shown, std::string_view text) {
        auto set = results::read_names(shown, text);
        // Any log would pass for a list, so a list must be named outright.
        if (!set && !file.from_folder) {
            set = results::read_name_list(shown, text);
        }
        if (set) {
            result.inputs.push_back(results::describe(*set));
            sets.push_back(std::move(*set));
        }
        return set.has_value();
    };
    read_side(workspace,
              {arguments, reference, "benchmark result, SARIF file or list", Rule::no_names,
               "not a result of BenchmarkDotNet, Google Benchmark, JMH, pytest-benchmark or go test, nor SARIF, nor a "
               "list of names"},
              take, result.findings);
    return sets;
}

void run_match(Workspace& workspace, const MatchOptions& options, Result& result) {
    workspace.make_git_optional();
    NameSets expected = read_name_sets(workspace, options.expected, {}, result);
    NameSets actual = read_name_sets(workspace, options.actual, options.expected, result);
    gates::match(std::move(expected), std::move(actual), options.declared, workspace.root(), result);
}

}  // namespace

Command match_command() {
    const auto options = std::make_shared<MatchOptions>();
    return {.name = "match",
            .summary = "Check that two runs hold the same names: benchmarks, or the files that a tool scanned",
            .flags = {{.name = "--expected",
                       .value = "FILE",
                       .help = "The names that should be there",
                       .target = &options->expected,
                       .required = true,
                       .greedy = true},
                      {.name = "--actual",
                       .value = "FILE",
                       .help = "The names that this run has",
                       .target = &options->actual,
                       .required = true,
                       .greedy = true},
                      {"--allow-added", "", "Accept names that are only on the actual side",
                       &options->declared.allow_added},
                      {"--allow-removed", "GLOB", "Accept that these expected names are gone",
                       &options->declared.allow_removed},
                      {"--rename", "OLD=NEW", "Accept a new name, for one name or for all of its parameter rows",
                       &options->declared.renames}},
            .examples = {{"covscope match --expected main.json --actual now.json",
                          "Before comparing values, check that there is something to compare"},
                         {"covscope match --expected changed.txt --actual lint.sarif --allow-added",
                          "Check that the linter saw every changed file"}},
            .run = [options](Workspace& workspace, Result& result) { run_match(workspace, *options, result); }};
}

}  // namespace covscope::cli
