#include "audit/test_job.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "audit/affected.hpp"
#include "tests/runs.hpp"

namespace covscope::audit {

TestJob::TestJob(Workspace& workspace, const TestsOptions& options, const TestRuns& runs, TestRuns& baseline,
                 BaselineHistory& history)
    : workspace_(workspace), job_(options.only), has_baseline_(!baseline.empty()) {
    const bool is_narrowed = options.affected || options.affected_list;
    if (options.only.empty() && !is_narrowed) {
        return;
    }
    const Components& components = workspace.discovery().components;
    std::size_t changed_files = 0;
    if (is_narrowed) {
        const std::string& commit = history.base().commit;
        changed_files = history.tracked_change_since(commit).size();
        list_findings_ = narrow(job_, history.change_since(commit), options.affected_list, workspace);
    }
    others_ = tests_.emplace(job_, components, workspace.tree(), runs).take_others(baseline);
    const auto has_tests_to_run = [&](const Component& one) {
        return should_run(one) && (one.has_tests || one.runs_tests);
    };
    if (tests::executed_in(runs) == 0 && tests::executed_in(baseline) == 0 &&
        std::ranges::none_of(components, has_tests_to_run)) {
        idle_change_ = changed_files;
    }
}

std::optional<TestRuns> TestJob::to_keep(const std::function<TestRuns()>& replaced) const {
    if (!tests_ || !tests_in(others_).empty()) {
        return others_;
    }
    TestRuns old = replaced();
    return job_.is_narrowed() && !has_baseline_ && old.empty() ? std::nullopt : std::optional(tests_->take_others(old));
}

std::vector<coverage::UnmatchedSelector> TestJob::unmatched_selectors() const {
    return tests_ ? job_.unmatched_selectors(workspace_.discovery().components)
                  : std::vector<coverage::UnmatchedSelector>{};
}

void TestJob::summarise(Result& result) {
    if (tests_) {
        job_.summarise(workspace_.discovery().components, result);
        result.summary.back() += has_baseline_ ? fmt::format("; so {} of the baseline are not compared",
                                                             counted(tests_in(others_).size(), "test"))
                                               : "";
    }
}

}  // namespace covscope::audit
