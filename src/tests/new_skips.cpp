#include "tests/new_skips.hpp"

#include <string_view>
#include <unordered_map>
#include <utility>

#include <fmt/core.h>

#include "tests/excuses.hpp"

namespace covscope::tests {
namespace {

std::string skip_reason(const NewSkip& skip) {
    return !skip.skip->is_skipped() || skip.skip->reason.empty() ? "no reason given" : skip.skip->reason;
}

}  // namespace

void NewSkips::add(const NewSkip& skip, std::size_t count) {
    open_.push_back(
        {skip,
         {.test = skip.test,
          .count = count,
          .cause = {"it is skipped, and no skip was added to it, its class or its module: " + skip_reason(skip),
                    "provide what it needs in this job, or waive the test"}}});
}

TestRemarks NewSkips::apply(definitions::Edit& edit, const std::string& subject, bool is_by_others) {
    TestRemarks deleted;
    // Counts the explained skips for each test name. If several tests share a name and the results cannot tell them
    // apart, each skip that the edit adds explains only one of them.
    std::unordered_map<std::string_view, std::size_t> explained;
    for (Open& open : std::exchange(open_, {})) {
        TestRemark& remark = open.remark;
        const definitions::TestEdit test_edit = edit.test_edit_of(*remark.test);
        remark.where = !remark.where.path.empty()        ? remark.where
                       : test_edit.moved_to.path.empty() ? test_edit.where
                                                         : test_edit.moved_to;
        if (open.skip.of_whole_suite && test_edit.lost > 0 && test_edit.lost == test_edit.definitions &&
            !test_edit.disabled && test_edit.moved_to.path.empty()) {
            deleted.push_back(std::move(remark));
            continue;
        }
        const definitions::SkipChange change = edit.skips_of(*remark.test);
        if (change.gained == change.definitions || explained[remark.test->name]++ < change.gained) {
            remark.cause = {fmt::format("{} adds the skip: {}", subject, skip_reason(open.skip)),
                            "take the skip out when it is no longer needed, or waive the test"};
            (is_by_others ? facts_.added_by_others : facts_.added_by_change).push_back(std::move(remark));
            continue;
        }
        if (const Location focus = edit.focus_near(remark.where.path);
            focus.line > 0 && focus.path == remark.where.path) {
            remark.cause = focus_cause(focus);
        }
        open_.push_back(std::move(open));
    }
    return deleted;
}

SkipFacts NewSkips::close() && {
    for (Open& open : open_) {
        facts_.unexplained.push_back(std::move(open.remark));
    }
    return std::move(facts_);
}

}  // namespace covscope::tests
