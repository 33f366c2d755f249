#include "tests/summary.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace covscope::tests {
namespace {

constexpr std::size_t most_reasons_in_summary = 5;

void summarize_runs(const RunFacts& runs, Result& result) {
    const std::size_t total = runs.executed() + runs.skipped.size();
    result.checked = runs.executed();
    result.counts = {{"total", total},
                     {"executed", runs.executed()},
                     {"passed", runs.passed},
                     {"failed", runs.failed.size()},
                     {"skipped", runs.skipped.size()},
                     {"retries", runs.retries}};
    result.summary = {fmt::format("checked {} in {}: {} ran, {} passed, {} failed, {} skipped{}",
                                  counted(total, "test"), counted(runs.files.size(), "result file"), runs.executed(),
                                  runs.passed, runs.failed.size(), runs.skipped.size(),
                                  runs.retries > 0 ? ", after " + counted(runs.retries, "repeated attempt") : "")};
}

/// Adds the skipped tests to the summary and to a table, grouped by reason. The commonest reason comes first.
void summarize_skips(const TestRemarks& skipped, Result& result) {
    std::map<std::string_view, Cases> by_reason;
    for (const TestRemark& remark : skipped) {
        by_reason[remark.test->reason].push_back(remark.test);
    }
    std::vector<Cases> groups = mapped(by_reason, [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.size(); });
    Table table{.key = "skips", .title = "Skips", .columns = {"skipped", "reason", "example"}};
    for (const auto& group : groups) {
        const std::string& reason = group[0]->reason;
        if (table.rows.size() < most_reasons_in_summary) {
            result.summary.push_back(
                fmt::format("{} skipped: {}", group.size(), reason.empty() ? "no reason given" : reason));
        }
        table.rows.push_back({group.size(), reason, group[0]->name});
    }
    result.tables.push_back(std::move(table));
}

void summarize_baseline(const TestBaselineFacts& baseline, Result& result) {
    append(result.counts, {{"baseline", baseline.expected},
                           {"ran", baseline.ran},
                           {"still_skipped", baseline.still_skipped},
                           {"added", baseline.added},
                           {"vanished", baseline.vanished()},
                           {"removed", total_of(baseline.removed)},
                           {"newly_skipped", baseline.skips.total()}});
    result.summary.push_back(
        fmt::format("against a baseline of {}: {} added, {} vanished, {} removed or renamed, {} newly skipped",
                    counted(baseline.expected, "test"), baseline.added, baseline.vanished(), total_of(baseline.removed),
                    baseline.skips.total()));
}

}  // namespace

void summarize(const TestFacts& facts, Result& result) {
    summarize_runs(facts.runs, result);
    summarize_skips(facts.runs.skipped, result);
    if (facts.baseline) {
        summarize_baseline(*facts.baseline, result);
    }
    if (facts.idle_change > 0) {
        result.checked = facts.idle_change;
        result.summary = {"checked " + counted(result.checked, "changed file") + ": the change affects no test"};
    }
}

}  // namespace covscope::tests
