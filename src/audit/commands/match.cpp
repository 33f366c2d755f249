#include "gates/match.hpp"

#include <set>
#include <utility>

#include "audit/inputs.hpp"
#include "audit/workspace.hpp"
#include "covscope/audit/commands.hpp"
#include "io/files.hpp"
#include "results/describe.hpp"
#include "results/read.hpp"

namespace covscope::audit {
namespace {

/// `taken` are the real paths of the other side's files, and this side's are added to them.
NameSets read_name_sets(Workspace& workspace, const Strings& arguments, const Strings& reference,
                        std::set<std::string>& taken, Result& result) {
    NameSets sets;
    const auto take = [&](const io::InputFile& file, const std::string& shown, std::string_view text) {
        auto set = results::read_names(shown, text);
        // Any log would pass for a list, so a list must be named outright.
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
    read_side(workspace,
              {arguments, reference, "benchmark result, SARIF file or list", Rule::no_names,
               "not a result of BenchmarkDotNet, Google Benchmark, JMH, pytest-benchmark or go test, nor SARIF, nor a "
               "list of names, which a .json, .sarif or .xml file cannot be"},
              take, result.findings);
    return sets;
}

void run_match(const MatchOptions& options, Workspace& workspace, Result& result) {
    workspace.make_git_optional();
    workspace.config();
    std::set<std::string> taken;
    NameSets expected = read_name_sets(workspace, options.expected, {}, taken, result);
    NameSets actual = read_name_sets(workspace, options.actual, options.expected, taken, result);
    gates::match(std::move(expected), std::move(actual), {options.allow_added, options.allow_removed, options.renames},
                 workspace.root(), result);
}

}  // namespace

Result match(const Options& common, const MatchOptions& options) {
    return run_command("match", common, std::bind_front(run_match, options));
}

}  // namespace covscope::audit
