// Rules that report an "exit": code that had to be measured at the base, and that the change exempts, filters out or
// stops building.
#include <algorithm>
#include <array>
#include <memory>
#include <tuple>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "model/grouping.hpp"
#include "rules/coverage.hpp"
#include "rules/subjects.hpp"

namespace covscope::rules {
namespace {

using coverage::Exit;

/// If more than this many files have the same cause, they share one finding.
constexpr std::size_t most_single_exits = 3;

/// The verb phrase that follows "this change" in the finding's message.
std::string_view deed_of(const Exit& exit) {
    constexpr std::array deeds{"no longer builds", "exempts", "stops measuring", "makes the filters drop"};
    return deeds[static_cast<std::size_t>(exit.kind)];
}

std::string fix_for(const Exit& exit) {
    switch (exit.kind) {
        case Exit::Kind::no_longer_built:
            return "delete it, or have a reviewer agree to it";
        case Exit::Kind::made_conditional:
            return "add a report from a build that holds it, undo that, or waive its path";
        case Exit::Kind::filtered:
            return exit.fix;
        case Exit::Kind::exempted:
            break;
    }
    return exit.is_in_the_open ? have_it_reviewed
                               : "undo the exemption or delete the code; if the exemption is intended, state the role "
                                 "or a waiver in covscope.toml";
}

Finding of_exit(const Exit& exit) {
    const Component& old = *exit.at_base.owner;
    const std::string start = fmt::format("this change {} code that had to be measured: ", deed_of(exit));
    const auto join = [start](Finding& first, const Subjects& all) {
        first.message = fmt::format("{}{} of {}: {}", start, counted(all.size(), "file"), first.component,
                                    listed(mapped(all, &Subject::path)));
    };
    Subject subject = subject_of(&old, exit.path);
    subject.at_base = std::make_shared<Subject>(subject_of(&old, exit.at_base.path));
    return about(std::move(subject), {exit.why, fix_for(exit)},
                 {.rule = exit.is_in_the_open ? Rule::scope_narrowed : Rule::scope_lost,
                  .message = start + exit.path,
                  .grouping = grouped({old.key() + start + exit.why, joining(most_single_exits, join)})});
}

Finding of_unreadable_part(const Error& error) {
    return {.rule = Rule::evaluation_incomplete,
            .level = Level::warning,
            .message = fmt::format("cannot tell whether this change takes code out of {}",
                                   error.where.path.empty() ? "the base" : error.where.path),
            .where = {error.where.path},
            .cause = "the base cannot be read there: " + finding_for(error).message,
            .fix = "have a reviewer look at that part; the warning ends once the fixed file is merged"};
}

}  // namespace

Findings of_exits(const coverage::CoverageFacts& facts) {
    auto exits = mapped(facts.exits, [](const Exit& exit) { return &exit; });
    std::ranges::stable_sort(exits, {}, [](const Exit* exit) {
        return std::tuple<const Component*, std::string_view, std::string_view>(exit->at_base.owner, deed_of(*exit),
                                                                                exit->why);
    });
    return followed_by(mapped(exits, [](const Exit* exit) { return of_exit(*exit); }),
                       mapped(facts.unreadable_at_base, of_unreadable_part));
}

Findings of_settings(const coverage::CoverageFacts& facts) {
    Findings findings;
    for (const std::string& key : facts.relaxed_settings) {
        findings.push_back({.rule = Rule::scope_narrowed,
                            .message = fmt::format("this change relaxes {} in the configuration", key),
                            .fix = have_it_reviewed});
    }
    for (const coverage::NarrowedDeclaration& table : facts.narrowed_declarations) {
        findings.push_back(
            {.rule = Rule::scope_narrowed,
             .message = fmt::format("this change {} {}", table.what, table.name.empty() ? table.manifest : table.name),
             .where = table.where,
             .component = table.name,
             .cause = table.reason.empty() ? "" : "its reason is: " + table.reason,
             .fix = have_it_reviewed});
    }
    return findings;
}

}  // namespace covscope::rules
