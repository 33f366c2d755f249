#include "gates/tests.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "audit/history.hpp"
#include "audit/inputs.hpp"
#include "audit/scope.hpp"
#include "audit/test_job.hpp"
#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "covscope/audit/commands.hpp"
#include "gates/narrowing.hpp"
#include "git/base.hpp"
#include "io/files.hpp"
#include "results/baseline.hpp"
#include "results/describe.hpp"
#include "results/meson.hpp"
#include "results/read.hpp"

namespace covscope::audit {
namespace {

gates::TestDemands demands_of(const TestsOptions& options) {
    gates::TestDemands demands{.least = options.least};
    for (const std::string& pattern : options.forbidden_skips) {
        try {
            demands.forbidden_skips.push_back({pattern, Regex(pattern)});
        } catch (const Error& error) {
            throw Error(Error::Kind::usage, std::string("--forbid-skip: ") + error.what(), error.fix);
        }
    }
    return demands;
}

/// A runner that dies leaves the file that it had opened empty.
std::optional<TestRun> read_test_file(const io::InputFile& file, const std::string& shown, std::string_view text) {
    if (trim(text).empty() && (!file.from_folder || one_of(extension_of(shown), {".xml", ".trx"}))) {
        return TestRun{.path = shown, .format = "empty", .aborts = {{"the file is empty"}}};
    }
    return results::read_tests(shown, text);
}

/// A baseline is no evidence that anything ran today, so a saved one is refused among the results.
TestRuns read_runs(Workspace& workspace, const SideArguments& side, bool takes_saved, Findings& findings) {
    TestRuns runs;
    const auto take = [&](const io::InputFile& file, const std::string& shown, std::string_view text) {
        auto run = read_test_file(file, shown, text);
        if (!run || (!takes_saved && run->format == results::baseline_format)) {
            return false;
        }
        runs.push_back(std::move(*run));
        return true;
    };
    read_side(workspace, side, take, findings);
    results::merge_meson_logs(runs);
    return runs;
}

Finding empty_baseline(const TestRuns& baseline) {
    return {.rule = Rule::no_tests,
            .message = fmt::format("0 tests ran in the baseline's {}", counted(baseline.size(), "file")),
            .where = {baseline[0].path},
            .cause = "against an empty baseline, no test could be found missing",
            .fix = "take the baseline from a run of main in which tests ran"};
}

void check_suites(Workspace& workspace, const TestRuns& runs, const TestJob& job, gates::Waivers& waivers,
                  Result& result) {
    if (!gates::may_miss_suites(runs)) {
        return;
    }
    try {
        append(result.findings, gates::missing_suites(
                                    runs, workspace.discovery().components, workspace.tree(),
                                    [&](const Component& one) { return job.should_run(one); }, waivers));
    } catch (const Error& error) {
        // The results are good whatever state some manifest is in.
        result.findings.push_back({.rule = Rule::evaluation_incomplete,
                                   .level = Level::warning,
                                   .message = "test projects with no results were not looked for",
                                   .where = error.where,
                                   .cause = finding_for(error).message,
                                   .fix = "mend that file; covscope components shows the same error"});
    }
}

/// Test waivers that the change adds. A base that cannot be found matters only where it would excuse a test.
void check_new_waivers(Workspace& workspace, const TestsOptions& options, Result& result) {
    try {
        const git::Repository& repository = workspace.repository();
        result.base = result.base ? result.base : git::find_base(repository, options.base);
        const config::Config at_base = config_in(repository.tree_at(result.base->commit), workspace.config_path());
        append(result.findings, gates::scope_narrowed(workspace.config(), at_base, true));
    } catch (const Error& error) {
        if (error.kind != Error::Kind::base) {
            throw;
        }
    }
}

/// A run that lost tests must not become the measure for the next one.
void save_baseline(Workspace& workspace, const std::string& path, TestRuns runs, const TestJob& job, Result& result) {
    const auto spoiler = std::ranges::find_if(result.findings, [](const Finding& finding) {
        return finding.level == Level::error && finding.rule != Rule::test_failed;
    });
    if (spoiler != result.findings.end()) {
        result.summary.push_back(fmt::format("{} is not written, because of {}", path, info(spoiler->rule).id));
        return;
    }
    const auto kept = job.to_keep([&, file = workspace.absolute(path)] {
        const auto old = io::is_file(file) ? results::read_tests(path, io::read_text(file)) : std::nullopt;
        return old ? TestRuns{*old} : TestRuns{};
    });
    if (!kept) {
        result.summary.push_back(path + " is not written, because an affected run with no baseline is not the whole");
        return;
    }
    append(runs, *kept);
    const std::string commit = workspace.in_git() ? workspace.repository().commit_of("HEAD").value_or("") : "";
    io::write_atomically(workspace.absolute(path), results::baseline_text(runs, commit));
    result.summary.push_back("saved the baseline to " + path);
}

void run_tests(const TestsOptions& options, Workspace& workspace, Result& result) {
    const gates::TestDemands demands = demands_of(options);
    workspace.make_git_optional();
    gates::Waivers waivers = workspace.waivers();
    TestRuns runs = read_runs(workspace,
                              {options.results, options.baselines, "test result", Rule::no_results,
                               "not a JUnit XML, TRX, NUnit, xUnit or Meson result"},
                              false, result.findings);
    const std::size_t missing_results = result.findings.size();
    TestRuns baseline = read_runs(workspace,
                                  {options.baselines,
                                   {},
                                   "baseline",
                                   Rule::no_results,
                                   "not a saved baseline, nor a JUnit XML, TRX, NUnit, xUnit or Meson result"},
                                  true, result.findings);
    for (const TestRuns* side : {&runs, &baseline}) {
        for (const TestRun& run : *side) {
            result.inputs.push_back(results::describe(run));
        }
    }

    const bool has_baseline = gates::executed_in(baseline) > 0;
    if (!has_baseline && !baseline.empty()) {
        result.findings.push_back(empty_baseline(baseline));
    }
    TestJob job(workspace, options, runs, baseline, result);
    const auto tree = [&] { return &workspace.tree(); };
    gates::judge_runs(runs, job.idle_change() > 0 ? gates::TestDemands{} : demands, tree, waivers, result);
    if (result.checked > 0) {
        if (has_baseline) {
            BaselineHistory history(workspace, options.base, result);
            const auto steps = [&] { return history.steps(runs, baseline); };
            gates::compare_with_baseline(runs, baseline, steps, waivers, result, history.shadowed(baseline));
        }
        check_suites(workspace, runs, job, waivers, result);
        append(result.findings,
               options.only.empty() && !options.affected ? waivers.unused(Waiver::Kind::test) : Findings{});
    } else if (job.idle_change() > 0) {
        result.findings.erase(result.findings.begin(),
                              result.findings.begin() + static_cast<std::ptrdiff_t>(missing_results));
        std::erase_if(result.findings, [&](const Finding& one) {
            return one.rule == Rule::no_tests && (has_baseline || baseline.empty());
        });
        result.checked = job.idle_change();
        result.summary = {"checked " + counted(result.checked, "changed file") + ": the change affects no test"};
    }
    job.report(result);
    append(result.findings, waivers.expired(Waiver::Kind::test));
    if (waivers.any_of(Waiver::Kind::test) && (options.base || has_baseline)) {
        check_new_waivers(workspace, options, result);
    }
    if (options.save) {
        save_baseline(workspace, *options.save, std::move(runs), job, result);
    }
}

}  // namespace

Result audit_tests(const Options& common, const TestsOptions& options) {
    return run_command("tests", common, std::bind_front(run_tests, options));
}

}  // namespace covscope::audit
