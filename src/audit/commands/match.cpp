#include "rules/match.hpp"

#include <set>
#include <utility>

#include "audit/inputs.hpp"
#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "covscope/audit/commands.hpp"
#include "io/files.hpp"
#include "match/compare.hpp"
#include "results/describe.hpp"
#include "results/read.hpp"

namespace covscope::audit {
namespace {

/// Reads one side of the comparison, `--expected` or `--actual`. `taken` collects the real paths of the files read so
/// far, to detect a file that is on both sides.
NameSets read_name_sets(Workspace& workspace, const Strings& arguments, const Strings& reference,
                        std::set<std::string>& taken, match::NameSide& side, Result& result) {
    NameSets sets;
    const auto take = [&](const io::InputFile& file, const std::string& shown, std::string_view text) {
        auto set = results::read_names(shown, text);
        // Any log file would parse as a list of names, so a list is accepted only if the user named it directly.
        if (!set && !file.from_folder) {
            set = results::read_name_list(shown, text);
        }
        if (set) {
            if (!taken.insert(io::real_path(file.path)).second && !reference.empty()) {
                throw Error(Error::Kind::usage, "this file is on both sides, and would only match itself",
                            "give --expected the results of main, and --actual those of the change", {shown});
            }
            result.inputs.push_back(results::describe(*set));
            sets.push_back(std::move(*set));
        }
        return set.has_value();
    };
    side.unmatched = read_side(
        workspace,
        {arguments, reference,
         "not a result of BenchmarkDotNet, Google Benchmark, JMH, pytest-benchmark or go test, nor SARIF, nor a "
         "list of names, which a .json, .sarif or .xml file cannot be"},
        take);
    return sets;
}

void add_name_findings(const match::NameFacts& facts, Result& result) {
    for (const auto family : rules::name_rules()) {
        append(result.findings, family(facts));
    }
}

void run_match(const MatchOptions& options, Workspace& workspace, Result& result) {
    workspace.make_git_optional();
    workspace.config();
    match::NameFacts facts;
    try {
        std::set<std::string> taken;
        NameSets expected = read_name_sets(workspace, options.expected, {}, taken, facts.expected, result);
        NameSets actual = read_name_sets(workspace, options.actual, options.expected, taken, facts.actual, result);
        match::compare(std::move(expected), std::move(actual),
                       {options.allow_added, options.allow_removed, options.renames}, workspace.root(), facts);
    } catch (const Error&) {
        // Keep the findings made so far, so that they are shown with the error.
        add_name_findings(facts, result);
        throw;
    }
    add_name_findings(facts, result);
    match::summarize(facts, result);
}

}  // namespace

Result match(const Options& common, const MatchOptions& options) {
    return run_command("match", common, std::bind_front(run_match, options));
}

}  // namespace covscope::audit
