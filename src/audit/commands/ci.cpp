#include <optional>
#include <utility>

#include <fmt/core.h>

#include "audit/commands/tests.hpp"
#include "audit/state.hpp"
#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "covscope/audit/commands.hpp"
#include "covscope/writers/formats.hpp"
#include "git/trigger.hpp"
#include "io/files.hpp"

namespace covscope::audit {
namespace {

using RunOf = git::Trigger::Kind;

/// Merges the result of the `tests` command into the result of `check` or `release`. If both have a count of the same
/// name, the count of `check` or `release` is kept.
void add_test_result(Result tests, Result& result) {
    settle::join_findings(result, tests);
    result.commands.push_back(tests.command);
    const auto is_new_line = [&](const std::string& line) { return !has(result.summary, line); };
    append(result.summary, those_that(tests.summary, is_new_line));
    const auto is_new_count = [&](const auto& count) {
        return !has(result.counts, count.first, &Counts::value_type::first);
    };
    append(result.counts, those_that(tests.counts, is_new_count));
    append(result.inputs, std::move(tests.inputs));
    append(result.tables, std::move(tests.tables));
}

/// One run of `covscope ci`.
class CiRun {
public:
    CiRun(const Options& common, const CiOptions& options, Workspace& workspace, Result& result)
        : common_(common),
          options_(options),
          workspace_(workspace),
          result_(result),
          folder_(options.state ? workspace.absolute(*options.state) : workspace.root() + "/.covscope"),
          coverage_(folder_, "coverage", options.release.only),
          tests_(folder_, "tests", options.tests.only),
          audits_tests_(!options.tests.results.empty() || !workspace.config().results.empty()) {}

    void run() {
        reject_wrong_usage();
        const git::Trigger trigger = git::trigger_of(workspace_.repository(), workspace_.config().default_branch);
        if (trigger.kind == RunOf::request || trigger.kind == RunOf::branch) {
            judge_change(trigger.trunk);
        } else {
            judge_everything(trigger.kind);
        }
        if (!audits_tests_) {
            result_.summary.emplace_back("tests were not audited, since covscope.toml names no `results`");
        }
        workspace_.add_findings(result_, std::move(findings_));
    }

private:
    void reject_wrong_usage() const {
        if (options_.state == "" || io::is_file(folder_)) {
            throw Error(Error::Kind::usage,
                        "--state takes a folder, and " + excerpt(options_.state.value_or(folder_)) + " is not one");
        }
        if (!audits_tests_ && (options_.tests.least || !options_.tests.forbidden_skips.empty())) {
            throw Error(Error::Kind::usage, "--min and --forbid-skip need test results",
                        "set `results` in covscope.toml, or run `covscope init` after the tests");
        }
        if (const auto& list = options_.check.affected_list;
            list && io::is_file(workspace_.absolute(*list)) && !io::size_of(workspace_.absolute(*list))) {
            throw Error(Error::Kind::usage, "ci reads --affected-list twice, so it cannot be a pipe",
                        "write the list to a file");
        }
    }

    /// Returns a copy of the common options, with the state folder's files added to `written`. This stops those files
    /// from being read as inputs. The files in `baseline` are not added, so they stay readable.
    Options common_with(const Strings& baseline = {}) const {
        Options common = common_;
        for (const std::string& file : saved_files_in(folder_)) {
            if (!has(baseline, file)) {
                common.written.push_back(io::real_path(file));
            }
        }
        return common;
    }

    /// The state folder's name in messages. A path outside the repository is not shown, since a CI runner's temporary
    /// path would mean nothing to a reviewer.
    std::string folder_name() const {
        const std::string shown = workspace_.shown(folder_);
        return is_absolute(shown) ? "the state folder" : shown;
    }

    void take_first_result(Result first) {
        first.commands = {std::exchange(first.command, result_.command)};
        result_ = std::move(first);
    }

    /// If the baseline is damaged, adds a finding and returns true.
    bool report_damage(const SavedBaseline& baseline, Level level, const std::string& fix) {
        const std::optional<std::string> damage = baseline.exists() ? baseline.damage() : std::nullopt;
        if (damage) {
            const std::string path = workspace_.shown(baseline.path());
            findings_.push_back({.rule = Rule::bad_input,
                                 .level = level,
                                 .message = fmt::format("the state folder is damaged: {} {}", path, *damage),
                                 .where = {path},
                                 .fix = fix});
        }
        return damage.has_value();
    }

    /// The path of the baseline to compare with: `own` if it exists, else the baseline saved by a run without `--only`.
    /// If that baseline is missing or damaged, returns an empty list and adds `name` to `lacking`.
    Strings baseline_to_read(const SavedBaseline& own, const std::string& name, Strings& lacking) {
        const SavedBaseline baseline = own.exists() ? own : SavedBaseline(folder_, name, {});
        if (baseline.exists() &&
            !report_damage(baseline, Level::error,
                           "run the default branch again, which saves a new baseline, or delete the cache")) {
            return {baseline.path()};
        }
        lacking.push_back(name);
        return {};
    }

    /// Audits a pull request or branch. A branch is compared with `trunk`, the default branch, and not with its own
    /// last push. Otherwise the next push would pass, since its diff would no longer include the code that failed.
    void judge_change(const std::optional<git::Tip>& trunk) {
        CheckOptions check_options = options_.check;
        TestsOptions test_options = options_.tests;
        const bool is_from_trunk = trunk && !check_options.base && !check_options.files_from;
        if (is_from_trunk) {
            check_options.base = test_options.base = trunk->name;
        }
        Strings lacking;
        check_options.baselines = baseline_to_read(coverage_, "coverage", lacking);
        if (check_options.baselines.empty() && check_options.max_drop <= 100.0) {
            check_options.max_drop.reset();
        }
        take_first_result(check(common_with(check_options.baselines), check_options));
        if (is_from_trunk && result_.base) {
            result_.base->origin = "the default branch";
        }
        if (audits_tests_) {
            test_options.baselines = baseline_to_read(tests_, "tests", lacking);
            test_options.save.reset();
            add_test_result(audit_tests(common_with(test_options.baselines), test_options), result_);
        } else if (tests_.exists()) {
            findings_.push_back({.rule = Rule::scope_narrowed,
                                 .message = "the default branch audits its tests, and this run does not",
                                 .where = {workspace_.config_path()},
                                 .cause = "covscope.toml names no `results`",
                                 .fix = have_it_reviewed});
        }
        if (!lacking.empty()) {
            result_.summary.push_back(
                fmt::format("no baseline of {} is in {}, so losses against the default branch cannot be seen; its next "
                            "run saves one",
                            join(lacking, " or "), folder_name()));
        }
    }

    /// Audits the whole repository. Nothing is compared with the old baselines, since a loss of coverage or tests that
    /// has already been merged would then fail every later run.
    void judge_everything(RunOf kind) {
        const bool saves = kind == RunOf::default_branch;
        Options common = common_with();
        common.merge_reports = common.merge_reports || saves;
        take_first_result(release(common, options_.release));
        std::optional<std::string> test_baseline;
        if (audits_tests_) {
            TestsOptions whole = options_.tests;
            whole.affected = false;
            whole.affected_list = whole.base = whole.save = std::nullopt;
            whole.baselines.clear();
            const BaselineKeeper keep = [&](std::string text) { test_baseline = std::move(text); };
            add_test_result(audit_tests(common, whole, saves ? keep : BaselineKeeper{}), result_);
        }
        if (saves) {
            save(test_baseline);
        } else {
            result_.summary.push_back(fmt::format("this run is for {}, so the baselines are left alone",
                                                  kind == RunOf::tag        ? "a tag"
                                                  : kind == RunOf::schedule ? "a scheduled job"
                                                                            : "a branch with no commit of its own"));
        }
    }

    /// Saves the coverage baseline and the test baseline together or not at all, since coverage is only as complete as
    /// the test run that produced it.
    void save(const std::optional<std::string>& test_baseline) {
        const bool is_fit = result_.verdict.failure().value_or(Failure::fail) == Failure::fail &&
                            !result_.merged.files.empty() && (test_baseline || !audits_tests_);
        for (const SavedBaseline* baseline : {&coverage_, &tests_}) {
            report_damage(*baseline, Level::note,
                          is_fit ? "nothing, since this run saves a new baseline"
                                 : "fix the errors of this run, so that it can save a new baseline");
        }
        const std::string shown = folder_name();
        if (!is_fit) {
            result_.summary.push_back("this run did not produce a complete baseline, so " + shown + " is left alone");
            return;
        }
        try {
            coverage_.save(writers::lcov(result_));
            test_baseline ? tests_.save(*test_baseline) : tests_.discard();
            result_.summary.push_back(
                fmt::format("saved the baseline of coverage{} in {}", test_baseline ? " and of tests" : "", shown));
        } catch (const Error& error) {
            findings_.push_back(finding_for(error));
        }
    }

    const Options& common_;
    const CiOptions& options_;
    Workspace& workspace_;
    Result& result_;
    std::string folder_;
    SavedBaseline coverage_;
    SavedBaseline tests_;
    bool audits_tests_;
    /// The findings about the state folder.
    Findings findings_;
};

}  // namespace

Result ci(const Options& common, const CiOptions& options) {
    // Show no progress here, since each command that `ci` runs shows its own.
    Options quiet = common;
    quiet.show_progress = false;
    return run_gate("ci", quiet,
                    [&](Workspace& workspace, Result& result) { CiRun(common, options, workspace, result).run(); });
}

}  // namespace covscope::audit
