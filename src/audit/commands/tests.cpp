#include "audit/commands/tests.hpp"

#include <optional>
#include <utility>

#include <fmt/core.h>

#include "audit/history.hpp"
#include "audit/inputs.hpp"
#include "audit/test_job.hpp"
#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "covscope/audit/commands.hpp"
#include "io/files.hpp"
#include "results/baseline.hpp"
#include "results/describe.hpp"
#include "results/meson.hpp"
#include "results/read.hpp"
#include "rules/coverage.hpp"
#include "rules/tests.hpp"
#include "settle/narrowing.hpp"
#include "settle/waivers.hpp"
#include "tests/runs.hpp"
#include "tests/suites.hpp"
#include "tests/summary.hpp"

namespace covscope::audit {
namespace {

tests::TestDemands demands_of(const TestsOptions& options) {
    tests::TestDemands demands{.least = options.least};
    for (const std::string& pattern : options.forbidden_skips) {
        try {
            demands.forbidden_skips.push_back({pattern, Regex(pattern)});
        } catch (const Error& error) {
            throw Error(Error::Kind::usage, std::string("--forbid-skip: ") + error.what(), error.fix);
        }
    }
    return demands;
}

/// An empty file counts as an aborted run: a runner that crashes leaves its output file empty.
std::optional<TestRun> read_test_file(const io::InputFile& file, const std::string& shown, std::string_view text) {
    if (trim(text).empty() && (!file.from_folder || one_of(extension_of(shown), {".xml", ".trx"}))) {
        return TestRun{.path = shown, .format = "empty", .aborts = {{"the file is empty"}}};
    }
    return results::read_tests(shown, text);
}

/// One run of `covscope tests`. It owns the test results and the baseline, since `facts_` holds pointers into them.
class TestAudit {
public:
    TestAudit(const TestsOptions& options, Workspace& workspace, Result& result)
        : options_(options), workspace_(workspace), result_(result), history_(workspace, options.base, result.base) {}

    /// `keep`, if set, receives the text of a new baseline when this run is fit to be one and `--save` is not given.
    void run(const BaselineKeeper& keep) {
        facts_.demands = demands_of(options_);
        workspace_.make_git_optional();
        settle::Waivers waivers(workspace_.config().waivers, date_in_days(0));
        TestJob job = read_inputs();
        add_run_facts(job);
        const bool has_base = options_.base || has_baseline_;
        const Findings narrowed = waivers.any_of(Waiver::Kind::test) && has_base ? new_waivers() : Findings{};

        // The findings hold pointers into the test runs, which an exception would destroy. So collect them locally, and
        // move them to the result only after every rule has run.
        Findings findings;
        for (const auto family : rules::test_rules()) {
            append(findings, family(facts_));
        }
        result_.findings = followed_by(std::move(findings), rules::of_selectors(job.unmatched_selectors()));
        tests::summarize(facts_, result_);
        job.summarise(result_);
        // Report unused waivers only after a full test run, since a test that a partial run leaves out may need them.
        const bool is_whole = facts_.runs.executed() > 0 && !job.is_partial();
        const auto review = [&] {
            const Findings unused = is_whole ? waivers.unused(Waiver::Kind::test) : Findings{};
            return followed_by(followed_by(unused, waivers.expired(Waiver::Kind::test)), narrowed);
        };
        const auto excuse = [&](const Finding& finding) { return waivers.use(waivers.covering(finding)); };
        workspace_.settle(result_, {.excuse = excuse, .review = review});
        workspace_.add_findings(result_, job.list_findings());
        if (options_.save) {
            result_.summary.push_back(save_baseline(*options_.save, job));
        } else if (keep && spoiler() == nullptr) {
            keep(baseline_with({}));
        }
    }

private:
    /// Reads the files of either the current results or the baseline into `runs`. `takes_saved` says whether to accept
    /// a file written by `--save`. It is false for the current results, since a saved file does not prove that any test
    /// ran this time.
    auto read_runs(const SideArguments& side, bool takes_saved, TestRuns& runs) {
        const auto take = [&](const io::InputFile& file, const std::string& shown, std::string_view text) {
            auto run = read_test_file(file, shown, text);
            if (!run || (!takes_saved && run->format == results::baseline_format)) {
                return false;
            }
            runs.push_back(std::move(*run));
            return true;
        };
        auto unmatched = read_side(workspace_, side, take);
        results::merge_meson_logs(runs);
        return unmatched;
    }

    /// Reads the results and the baseline. The returned `TestJob` says which tests this run is responsible for.
    TestJob read_inputs() try {
        const bool is_configured = options_.results.empty();
        const Strings& arguments = is_configured ? workspace_.config().results : options_.results;
        if (arguments.empty()) {
            throw Error(Error::Kind::usage, "no test results are named",
                        "pass a file, folder or glob, or set `results` in covscope.toml");
        }
        facts_.unmatched_results = read_runs(
            {arguments, options_.baselines, "not a JUnit XML, TRX, NUnit, xUnit or Meson result", is_configured}, false,
            runs_);
        facts_.unmatched_baselines = read_runs(
            {options_.baselines, {}, "not a saved baseline, nor a JUnit XML, TRX, NUnit, xUnit or Meson result"}, true,
            baseline_);
        for (const TestRuns* side : {&runs_, &baseline_}) {
            append(result_.inputs, mapped(*side, [](const TestRun& run) { return results::describe(run); }));
        }
        has_baseline_ = tests::executed_in(baseline_) > 0;
        if (!has_baseline_) {
            facts_.empty_baseline = mapped(baseline_, [](const TestRun& run) { return run.path; });
        }
        return {workspace_, options_, runs_, baseline_, history_};
    } catch (const Error&) {
        // Keep the findings made so far, so that they are shown with the error.
        append(result_.findings, rules::test_inputs(facts_));
        throw;
    }

    void add_run_facts(const TestJob& job) {
        facts_.idle_change = job.idle_change();
        facts_.runs = tests::tally(runs_);
        if (!facts_.runs.failed.empty()) {
            tests::place_in_sources(facts_.runs.failed, workspace_.tree());
        }
        if (facts_.runs.executed() == 0) {
            return;
        }
        if (has_baseline_) {
            const auto steps = [&] { return history_.steps(runs_, baseline_); };
            facts_.baseline = tests::compare_with_baseline(runs_, baseline_, steps, history_.shadowed(baseline_));
        }
        try {
            if (tests::may_miss_suites(runs_)) {
                facts_.suites = tests::missing_suites(runs_, workspace_.discovery().components, workspace_.tree(),
                                                      [&](const Component& one) { return job.should_run(one); });
            }
        } catch (const Error& error) {
            facts_.suites.error = error;
        }
    }

    /// If the change adds test waivers to the configuration, returns findings about them. Returns none if the base
    /// commit cannot be found.
    Findings new_waivers() {
        try {
            const std::string& commit = history_.base().commit;
            const config::Config at_base = config_at_base(
                workspace_.config_path(),
                workspace_.settings_at(workspace_.repository().tree_at(commit), history_.change_since(commit)));
            return settle::new_waivers(workspace_.config().waivers, at_base.waivers, true);
        } catch (const Error& error) {
            return error.kind == Error::Kind::base ? Findings{} : Findings{finding_for(error)};
        }
    }

    /// The first finding that makes this run unfit to be a baseline, or null. Every error makes it unfit except a
    /// failed test, since a failed test did run.
    const Finding* spoiler() const {
        return first_that(result_.findings, [](const Finding& finding) {
            return finding.level == Level::error && finding.rule != Rule::test_failed;
        });
    }

    /// The text of a baseline that holds this run and `others`. `runs_` is moved into it, and must not be used
    /// afterwards.
    std::string baseline_with(const TestRuns& others) {
        const std::string commit = workspace_.in_git() ? workspace_.repository().commit_of("HEAD").value_or("") : "";
        return results::baseline_text(followed_by(std::move(runs_), others), commit);
    }

    /// Writes the baseline if the run is fit to be one, and returns a summary line that says whether it did.
    std::string save_baseline(const std::string& path, const TestJob& job) {
        if (const Finding* finding = spoiler()) {
            return fmt::format("{} is not written, because of {}", path, info(finding->rule).id);
        }
        const std::string file = workspace_.absolute(path);
        const auto kept = job.to_keep([&] {
            const auto old = io::is_file(file) ? results::read_tests(path, io::read_text(file)) : std::nullopt;
            return old ? TestRuns{*old} : TestRuns{};
        });
        if (!kept) {
            return path + " is not written, because an affected run with no baseline has only some tests";
        }
        io::write_atomically(file, baseline_with(*kept));
        return "saved the baseline to " + path;
    }

    const TestsOptions& options_;
    Workspace& workspace_;
    Result& result_;
    TestRuns runs_;
    TestRuns baseline_;
    /// Whether any test ran in the baseline, including the tests of components that this job leaves out.
    bool has_baseline_ = false;
    BaselineHistory history_;
    tests::TestFacts facts_;
};

}  // namespace

Result audit_tests(const Options& common, const TestsOptions& options) {
    return audit_tests(common, options, {});
}

Result audit_tests(const Options& common, const TestsOptions& options, const BaselineKeeper& keep) {
    return run_gate("tests", common,
                    [&](Workspace& workspace, Result& result) { TestAudit(options, workspace, result).run(keep); });
}

}  // namespace covscope::audit
