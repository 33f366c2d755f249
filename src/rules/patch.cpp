// Whether tests run the code that a change adds.
#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "rules/coverage.hpp"
#include "rules/subjects.hpp"

namespace covscope::rules {

Findings of_missed_lines_in(const coverage::FileFacts& file) {
    // An uncertain file has its own warning.
    if (file.status == Status::uncertain) {
        return {};
    }
    const auto first_owner = std::ranges::min_element(file.owners, {}, &Component::name);
    return mapped(file.missed, [&](LineRange range) {
        const std::string lines = range.first == range.last ? fmt::format("line {}", range.first)
                                                            : fmt::format("lines {} to {}", range.first, range.last);
        return about(subject_of(file.owners.empty() ? nullptr : *first_owner, file.path), {"", "add a test that does"},
                     {.rule = Rule::lines_missed,
                      .message = fmt::format("no test runs the changed {} of {}", lines, file.path),
                      .where = {file.path, range.first},
                      .last_line = range.last});
    });
}

Findings of_missed_lines(const coverage::CoverageFacts& facts) {
    Findings notes;
    std::ranges::for_each(facts.files,
                          [&](const coverage::FileFacts& file) { append(notes, of_missed_lines_in(file)); });
    return notes;
}

Findings of_patch(const coverage::CoverageFacts& facts) {
    const std::optional<double> threshold = facts.thresholds.fail_under;
    if (!threshold) {
        return {};
    }
    if (const auto* file = first_that(facts.files, [](const auto& one) { return !one.report_without_hits.empty(); })) {
        return {{.rule = Rule::patch_coverage,
                 .message = "patch coverage cannot be judged: no report says which lines of " + file->path + " ran",
                 .where = {file->path},
                 .cause = file->report_without_hits + " has hits only in its totals",
                 .fix = "have the tool write Cobertura or lcov, as `gcovr --xml FILE` does"}};
    }
    const PatchCoverage& patch = facts.patch;
    // The margin is for thresholds such as 70.1, which binary fractions cannot hold.
    if (100.0 * static_cast<double>(patch.lines_hit) >= *threshold * static_cast<double>(patch.lines) - 1e-7) {
        return {};
    }
    const auto missed_in = [](const coverage::FileFacts& file) { return file.patch.lines - file.patch.lines_hit; };
    const coverage::FileFacts& worst = *std::ranges::max_element(facts.files, {}, missed_in);
    return {{.rule = Rule::patch_coverage,
             .message = fmt::format("{} have a hit, which is under {}%",
                                    share_text(patch.lines_hit, patch.lines, "changed line"), *threshold),
             .where = {worst.path, worst.missed.front().first},
             .cause = fmt::format("{} has the most with none: {}", worst.path, missed_in(worst)),
             .fix = "add tests that run the lines listed"}};
}

}  // namespace covscope::rules
