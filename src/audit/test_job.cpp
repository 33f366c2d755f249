#include "audit/test_job.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "gates/tests.hpp"
#include "git/base.hpp"
#include "git/diff.hpp"

namespace covscope::audit {

TestJob::TestJob(Workspace& workspace, const TestsOptions& options, const TestRuns& runs, TestRuns& baseline,
                 Result& result)
    : workspace_(workspace), job_(options.only), has_baseline_(!baseline.empty()) {
    if (options.only.empty() && !options.affected) {
        return;
    }
    const Components& components = workspace.discovery().components;
    Change change;
    if (options.affected) {
        const git::Repository& repository = workspace.repository();
        change = git::tracked_change(repository, result.base.emplace(git::find_base(repository, options.base)).commit);
        job_.narrow_to(git::with_untracked(change, workspace.tree()), components);
    }
    others_ = tests_.emplace(job_, components, workspace.tree(), runs).take_others(baseline);
    const auto has_tests_to_run = [&](const Component& one) {
        return should_run(one) && (one.has_tests || one.runs_tests);
    };
    if (gates::executed_in(runs) == 0 && gates::executed_in(baseline) == 0 &&
        std::ranges::none_of(components, has_tests_to_run)) {
        idle_change_ = change.size();
    }
}

std::optional<TestRuns> TestJob::to_keep(const std::function<TestRuns()>& replaced) const {
    if (!tests_ || !tests_in(others_).empty()) {
        return others_;
    }
    TestRuns old = replaced();
    return job_.is_narrowed() && !has_baseline_ && old.empty() ? std::nullopt : std::optional(tests_->take_others(old));
}

void TestJob::report(Result& result) {
    if (tests_) {
        job_.report(workspace_.discovery().components, result);
        result.summary.back() += has_baseline_ ? fmt::format("; so {} of the baseline are not compared",
                                                             counted(tests_in(others_).size(), "test"))
                                               : "";
    }
}

}  // namespace covscope::audit
