// Rules that report files and functions which are in no coverage report, or only in a report made from another version
// of the file.
#include <memory>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "model/grouping.hpp"
#include "model/systems.hpp"
#include "rules/coverage.hpp"
#include "rules/subjects.hpp"

namespace covscope::rules {
namespace {

using coverage::FileFacts;
using coverage::FileHole;
using coverage::FunctionHole;

constexpr const char* now_required = ", and this change makes it code that must be measured";

const Component* first_blamed(const FileFacts& file) {
    return file.blamed.empty() ? nullptr : file.blamed.front();
}

Finding about_file(const FileFacts& file, Rule rule, std::string message, const Cause& cause) {
    return about(subject_of(first_blamed(file), file), cause,
                 {.rule = rule, .message = std::move(message), .where = {file.path, file.first_changed_line}});
}

Cause cause_of_hole(const FileFacts& file) {
    if (file.hole == FileHole::uncertain) {
        return {file.reason + ", so it may have no code in the measured build",
                "if it has code, add a report that measures it; if no report can, waive its path"};
    }
    if (file.hole == FileHole::newly_generated) {
        return {file.reason, "remove that mark, or waive its path with a reason"};
    }
    if (file.hole == FileHole::newly_excluded) {
        return {file.reason, "remove that attribute or comment, or waive its path with a reason"};
    }
    return file.causes.empty() ? Cause{} : file.causes.front();
}

/// Gives a separate finding for each unmeasured component that owns the file, since a waiver may cover only some of
/// those components.
Findings in_unmeasured_components(const FileFacts& file, std::size_t report_count) {
    Findings findings;
    for (std::size_t i = 0; i < file.blamed.size(); ++i) {
        const Component& owner = *file.blamed[i];
        const auto message = [path = file.path, unit = info(owner.system).unit, report_count](Strings names) {
            sort_unique(names);
            return fmt::format("{} changed, but {} {} {} in {}", path, listed(names),
                               names.size() == 1 ? "has" : "have", counted(0, unit), counted(report_count, "report"));
        };
        const auto join = [message](Finding& first, const Subjects& all) {
            first.message = message(mapped(all, &Subject::component));
        };
        Subject subject = subject_of(&owner, file);
        // If the file has no code, make the finding about its component instead. A waiver or debt entry that allows the
        // component to be unmeasured then covers this finding too.
        subject.kind = file.needs_measuring ? Subject::Kind::path : Subject::Kind::component;
        findings.push_back(
            about(std::move(subject), file.causes[i],
                  {.rule = Rule::component_not_measured,
                   .message = message({owner.name}),
                   .where = {file.path, file.first_changed_line},
                   .grouping = file.blamed.size() > 1 ? grouped({file.path, joining(1, join)}) : nullptr}));
    }
    return findings;
}

Findings of_changed_hole(const FileFacts& file, std::size_t report_count) {
    const auto saying = [&](Rule rule, const std::string& words) {
        return Findings{about_file(file, rule, file.path + " changed" + words, cause_of_hole(file))};
    };
    switch (file.hole) {
        case FileHole::none:
            return {};
        case FileHole::in_guessed_component:
            return {about_file(
                file, Rule::weak_exemption,
                fmt::format("{} changed, and {} is exempt only by a guess", file.path, file.blamed.front()->name),
                guessed_role(*file.blamed.front()))};
        case FileHole::guessed:
            return {guessed_file(file)};
        case FileHole::in_unmeasured_component:
            return in_unmeasured_components(file, report_count);
        case FileHole::absent:
            return saying(Rule::file_not_measured,
                          " and holds code, but is in no report, though " + file.blamed.front()->name + " is");
        case FileHole::newly_generated:
            return saying(Rule::file_not_measured, " and holds code, but is in no report");
        case FileHole::newly_excluded:
            return saying(Rule::file_not_measured, " and holds code, but no report measures that code");
        case FileHole::uncertain:
            return saying(Rule::file_uncertain, ", and is in no report");
        case FileHole::ambiguous:
            return saying(Rule::ambiguous_path, ", and " + file.reason);
        case FileHole::unowned:
        case FileHole::unowned_script:
            break;
    }
    Findings unowned = saying(Rule::unowned_source, " and holds code, but has no component and is in no report");
    unowned.front().level = file.hole == FileHole::unowned ? Level::error : Level::warning;
    return unowned;
}

Finding of_unchanged_hole(const FileFacts& file) {
    const bool is_certain = file.status == Status::not_measured;
    Finding finding =
        about_file(file, is_certain ? Rule::file_absent : Rule::file_uncertain,
                   fmt::format("{} {} code, but is in no report{}", file.path, is_certain ? "holds" : "may hold",
                               file.is_newly_required ? now_required : ""),
                   cause_of_hole(file));
    finding.subject.is_untouched = file.at_base && !file.is_newly_required;
    return finding;
}

Finding of_staleness(const FileFacts& file) {
    using Kind = coverage::Staleness::Kind;
    const coverage::Staleness& stale = *file.staleness;
    if (stale.kind == Kind::contradicted || stale.kind == Kind::outdated) {
        return about_file(
            file, stale.is_only_evidence ? Rule::stale_report : Rule::old_report,
            file.path + " " +
                (stale.kind == Kind::contradicted ? stale.proof
                                                  : "was changed by a commit after a report of it was made"),
            {stale.report + " was made from another version of the file",
             "delete old reports, and run coverage on this revision"});
    }
    Cause cause{stale.report + " is older than the file", "run coverage again"};
    if (stale.is_replaced) {
        cause = {cause.why + ", so only the newer reports count for it", "delete old reports before each run"};
    } else if (stale.kind == Kind::history_is_cut) {
        cause = {cause.why + ", and this shallow clone cannot tell when the file last changed",
                 "run coverage on this revision, or fetch more history"};
    } else if (stale.kind == Kind::committed_later) {
        cause.why += " and than its last commit, which may be an amend, merge, squash or rebase of the same text";
    }
    return about_file(file, Rule::old_report, file.path + " was written after a report that holds it", cause);
}

Finding of_newly_excluded_lines(const FileFacts& file, LineRange lines) {
    return about(subject_of(first_blamed(file), file),
                 {"a comment tells the collector to leave that code out", have_it_reviewed},
                 {.rule = Rule::scope_narrowed,
                  .message = fmt::format("this change excludes {} of {} from coverage", lines_text({lines}), file.path),
                  .where = {file.path, lines.first},
                  .last_line = lines.last});
}

Finding of_outline_failure(const FileFacts& file) {
    const auto& [reason, line] = *file.outline_failure;
    return about(
        subject_of(first_blamed(file), file),
        {fmt::format("at line {} it is {}", line, reason),
         "fix that place, or check by hand that the reports hold its new functions; or waive its path"},
        {.rule = Rule::file_not_outlined,
         .message =
             file.path + " changed, and its functions cannot be read, so only the lines that reports list are judged",
         .where = {file.path, line}});
}

Subject subject_of_function(const FileFacts& file, const FunctionHole& hole) {
    Subject subject = subject_of(first_blamed(file), file, hole.function.name);
    subject.is_untouched =
        file.at_base && !hole.is_changed && hole.loss == FunctionHole::Loss::none && !file.is_newly_required;
    if (subject.at_base) {
        Subject old = *subject.at_base;
        old.filter_entries = hole.filters_at_base.value_or(Strings{hole.cause.filter});
        subject.at_base = hole.is_new ? nullptr : std::make_shared<Subject>(std::move(old));
    }
    return subject;
}

Finding of_function_hole(const FileFacts& file, const FunctionHole& hole) {
    const std::string name = hole.function.name + " in " + file.path;
    const auto saying = [&](Rule rule, std::string message, const Cause& cause) {
        return about(subject_of_function(file, hole), cause,
                     {.rule = rule,
                      .message = std::move(message),
                      .where = {file.path, hole.function.lines.first},
                      .last_line = hole.function.lines.last});
    };
    const Cause conditional{"it is under #if or #[cfg], which may be off in the measured build",
                            "add a report from a build in which the condition holds, or waive the function"};
    if (hole.loss == FunctionHole::Loss::filtered) {
        return saying(Rule::scope_lost, "this change makes the filters drop code that had to be measured: " + name,
                      hole.cause);
    }
    if (hole.loss == FunctionHole::Loss::made_conditional) {
        return saying(Rule::scope_lost, "this change stops measuring code that had to be measured: " + name,
                      conditional);
    }
    const std::string message =
        fmt::format("{} {}has no line in any report{}", name, hole.is_changed ? "changed, and " : "",
                    file.is_newly_required ? now_required : "");
    switch (hole.kind) {
        case FunctionHole::Kind::absent:
            return saying(Rule::function_not_measured, message, hole.cause);
        case FunctionHole::Kind::conditional:
            return saying(Rule::function_uncertain, message, conditional);
        case FunctionHole::Kind::on_demand:
            return saying(Rule::function_uncertain, message,
                          {"a compiler emits such a function only where it is used, and may inline it away",
                           "call it in a test, and build that without optimisation; or waive the function"});
        case FunctionHole::Kind::newly_marked:
            break;
    }
    return saying(Rule::scope_narrowed, "this change excludes " + name + " from coverage",
                  {"an attribute or comment tells the collector to leave it out", have_it_reviewed});
}

void add_findings_in_held_file(const FileFacts& file, Findings& findings) {
    if (file.staleness) {
        findings.push_back(of_staleness(file));
    }
    if (file.outline_failure) {
        findings.push_back(of_outline_failure(file));
    }
    for (const FunctionHole& hole : file.function_holes) {
        findings.push_back(of_function_hole(file, hole));
    }
    for (const LineRange lines : file.newly_excluded) {
        findings.push_back(of_newly_excluded_lines(file, lines));
    }
}

void add_findings_in_unchanged_file(const FileFacts& file, Findings& findings) {
    if (file.hole != FileHole::none) {
        findings.push_back(of_unchanged_hole(file));
    }
    add_findings_in_held_file(file, findings);
}

}  // namespace

Findings of_changed_file(const FileFacts& file, std::size_t report_count) {
    Findings findings = of_changed_hole(file, report_count);
    add_findings_in_held_file(file, findings);
    return findings;
}

Findings of_files(const coverage::CoverageFacts& facts) {
    Findings findings;
    for (const FileFacts& file : facts.files) {
        if (facts.is_of_change()) {
            append(findings, of_changed_file(file, facts.reports.count));
        } else {
            add_findings_in_unchanged_file(file, findings);
        }
    }
    for (const FileFacts& file : facts.untouched_files) {
        add_findings_in_unchanged_file(file, findings);
    }
    return findings;
}

Findings of_empty_change(const coverage::CoverageFacts& facts) {
    if (!facts.files.empty()) {
        return {};
    }
    return {{.rule = Rule::no_changes,
             .message = "the change has no files",
             .cause = "there is no changed file " + facts.change_source,
             .fix = "pass the right --base; where there is no change to judge, as on a tag or a schedule, run "
                    "`covscope release`"}};
}

}  // namespace covscope::rules
