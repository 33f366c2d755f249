// A change can cause findings in code that it does not edit, for example by removing a waiver. This file decides which
// findings about unedited code to report.
#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "model/grouping.hpp"
#include "settle/coverage.hpp"
#include "settle/narrowing.hpp"

namespace covscope::settle {
namespace {

/// Whether `check` reports the finding even if the change did not cause it. Such a finding appears on every change
/// until it is fixed or excused.
bool is_always_shown(const Finding& finding) {
    return finding.subject.kind == Subject::Kind::component || finding.rule == Rule::coverage_lost ||
           finding.rule == Rule::scope_lost || finding.rule == Rule::scope_narrowed;
}

/// Rewrites the finding to say that the change caused it. A `component-absent` warning is also raised to an error, the
/// level that it has in the `release` command.
void blame_the_change(Finding& finding, const std::string& deed, const Cause& cause) {
    finding.level = finding.rule == Rule::component_absent ? Level::error : finding.level;
    finding.message += ", and this change " + deed;
    finding.cause = cause.why;
    finding.fix = cause.fix;
}

Cause why_no_longer_excused(const Excuse& at_base, const BaseTerms& base) {
    if (at_base.is_recorded) {
        return {base.excuses.debt().file().path + " recorded it at the base, and does not now", "measure it"};
    }
    const Waiver& waiver = base.excuses.waivers().all()[at_base.waivers.front()];
    return {fmt::format("{} covered it at the base, and no waiver does now", describe(waiver)),
            "measure it, or make a waiver cover it again"};
}

/// If the change caused the finding, or may have, rewrites the finding to say so and returns true. Call this only for a
/// finding about unedited code, and only if no waiver or debt entry covers that code.
bool blame_if_caused(Finding& finding, const BaseTerms& base) {
    const Subject& subject = finding.subject;
    if (!subject.at_base || finding.rule == Rule::coverage_lost || finding.rule == Rule::scope_lost) {
        return false;
    }
    if (const Excuse at_base = base.excuses.for_finding({.rule = finding.rule, .subject = *subject.at_base})) {
        blame_the_change(finding, "removes the waiver or debt entry that excused it",
                         why_no_longer_excused(at_base, base));
        return true;
    }
    // A debt file lists all the code that was unmeasured at the base. If it does not list this code, then the code was
    // measured at the base, and the change may have removed it from the reports.
    const RecordedDebt& debt = base.excuses.debt();
    if (!debt.file().exists || debt.has_expired() ||
        (finding.rule != Rule::file_absent && finding.rule != Rule::component_absent)) {
        return false;
    }
    const coverage::Unloading unloading = base.unloading_of(subject);
    if (!unloading.culprit.empty()) {
        blame_the_change(finding, "stops the tests from loading it",
                         {fmt::format("{} does not record it, and the change to {} removes a test or a use of it",
                                      debt.file().path, unloading.culprit),
                          "load it in a test again, or delete it"});
    } else if (unloading.is_possible && finding.rule == Rule::file_absent) {
        blame_the_change(finding, "may be the cause",
                         {debt.file().path + " does not record it, and the change edits tests or their settings",
                          "load it in a test, or delete it"});
        finding.level = Level::warning;
    }
    return !unloading.culprit.empty() || unloading.is_possible;
}

/// Collects the code that the change puts under a waiver which already existed.
class MovesUnderWaivers {
public:
    MovesUnderWaivers(const Excuses& excuses, const BaseTerms& base)
        : waivers_(excuses.waivers()), at_base_(base.excuses.waivers()) {}

    /// Warns that the subject has come under an existing waiver. `covering` lists the waivers that cover the subject.
    /// No warning is added if that list is empty, or if the change adds or extends one of them, which is reported
    /// separately. `means` completes "by ..." in the message, as in "by a move".
    void add(const Subject& subject, const Waivers::Positions& covering, const std::string& means) {
        const auto is_new = [this](std::size_t i) {
            const KnownWaivers& known = known_ ? *known_ : known_.emplace(at_base_.all());
            return known.standing_of(waivers_.all()[i]) != KnownWaivers::Standing::allowed;
        };
        if (covering.empty() || std::ranges::any_of(covering, is_new) || !seen_.insert(name_of(subject)).second) {
            return;
        }
        const Waiver& waiver = waivers_.all()[covering.front()];
        const auto message = [means, waiver = describe(waiver)](const Strings& names) {
            return fmt::format("this change puts code that had to be measured under {}, by {}: {}", waiver, means,
                               listed(names));
        };
        const auto join = [message](Finding& first, const Subjects& all) {
            first.message = message(mapped(all, &Subject::name));
        };
        findings.push_back({.rule = Rule::scope_narrowed,
                            .message = message({name_of(subject)}),
                            .where = {subject.path.empty() ? subject.manifest : subject.path},
                            .component = subject.component,
                            .name = subject.name,
                            .cause = "the waiver's reason is: " + waiver.reason,
                            .fix = have_it_reviewed,
                            // This subject has no path or component, so that no waiver can match it. Otherwise the
                            // waiver that this warning is about would excuse the warning.
                            .subject = {.name = name_of(subject)},
                            .grouping = grouped({describe(waiver) + means, joining(3, join)})});
    }

    Findings findings;

private:
    static std::string name_of(const Subject& subject) {
        return subject.kind == Subject::Kind::function ? subject.name + " in " + subject.path
               : subject.path.empty()                  ? subject.component
                                                       : subject.path;
    }

    const Waivers& waivers_;
    const Waivers& at_base_;
    /// Built when first needed.
    std::optional<KnownWaivers> known_;
    std::set<std::string> seen_;
};

/// The components, files and functions that a filter drops now and did not drop at the base.
Subjects newly_filtered(const coverage::CoverageFacts& facts, const Findings& findings) {
    std::set<std::pair<std::string_view, std::string_view>> names;
    for (const coverage::Exit& exit : facts.exits) {
        if (exit.kind == coverage::Exit::Kind::filtered) {
            names.emplace(exit.path, "");
        }
    }
    for (const auto* files : {&facts.files, &facts.untouched_files}) {
        for (const coverage::FileFacts& file : *files) {
            for (const coverage::FunctionHole& hole : file.function_holes) {
                if (hole.loss == coverage::FunctionHole::Loss::filtered) {
                    names.emplace(file.path, hole.function.name);
                }
            }
        }
    }
    Subjects subjects;
    for (const Finding& finding : findings) {
        // Detect a component that a filter newly drops. In `check`, `component-absent` is an error only if the
        // component is newly dropped or newly required. A newly required component has no `at_base`, so checking
        // `at_base` rules that case out.
        const bool is_dropped =
            finding.rule == Rule::component_absent && finding.level == Level::error && finding.subject.at_base;
        if (is_dropped ||
            (finding.rule == Rule::scope_lost && names.contains({finding.subject.path, finding.subject.name}))) {
            subjects.push_back(finding.subject);
        }
    }
    return subjects;
}

void keep_what_concerns_the_change(Findings& findings, const Excuses& excuses, const BaseTerms* base) {
    Findings kept;
    for (Finding& finding : findings) {
        if (finding.subject.is_untouched) {
            if (const Excuse excuse = excuses.for_finding(finding); excuse && finding.rule != Rule::coverage_lost) {
                excuses.use(excuse);
                continue;
            }
            if (!(base != nullptr && blame_if_caused(finding, *base)) && !is_always_shown(finding)) {
                continue;
            }
        }
        kept.push_back(std::move(finding));
    }
    findings = std::move(kept);
}

/// Warns if the change moves code from the required file `origin` into `file`, and an existing waiver covers `file`.
void add_moved_part(const coverage::FileFacts& file, const coverage::FileAtBase& origin, const Excuses& excuses,
                    const BaseTerms& base, MovesUnderWaivers& moves) {
    if (base.excuses.for_absence({Subject::Kind::path, origin.owner->name, origin.owner->manifest, origin.path})) {
        return;
    }
    Subject subject{.kind = Subject::Kind::path, .path = file.path};
    if (!file.blamed.empty()) {
        subject.component = file.blamed.front()->name;
        subject.manifest = file.blamed.front()->manifest;
    }
    const bool is_absent = file.hole != coverage::FileHole::none;
    moves.add(subject, is_absent ? excuses.waivers_for(subject) : excuses.waivers().ignoring(file.path),
              "a move from " + origin.path);
}

Findings narrowings_of(const coverage::CoverageFacts& facts, const Findings& findings, const Excuses& excuses,
                       const BaseTerms& base) {
    const Waivers& waivers_then = base.excuses.waivers();
    Findings narrowings = new_waivers(excuses.waivers().all(), waivers_then.all(), false);
    append(narrowings, new_debt(excuses.debt().file(), base.debt_for_today));
    if (excuses.waivers().all().empty()) {
        return narrowings;
    }
    MovesUnderWaivers moves(excuses, base);
    for (const Subject& subject : newly_filtered(facts, findings)) {
        if (waivers_then.ignoring(subject.at_base->path).empty() &&
            base.debt_for_today.entry_for(subject.path) == nullptr) {
            moves.add(subject, excuses.for_absence(subject).waivers, "a filter");
        }
    }
    for (const coverage::FileFacts& file : facts.files) {
        const bool was_required = file.at_base && file.at_base->owner != nullptr;
        if (was_required && file.status != Status::no_code && waivers_then.ignoring(file.at_base->path).empty()) {
            moves.add({.kind = Subject::Kind::path, .path = file.path}, excuses.waivers().ignoring(file.path),
                      "a move");
        }
    }
    for (const coverage::FileFacts& file : facts.files) {
        for (const coverage::FileAtBase& origin : file.moved_from) {
            add_moved_part(file, origin, excuses, base, moves);
        }
    }
    for (const Finding& finding : findings) {
        const Subject& subject = finding.subject;
        const bool has_moved = subject.at_base && subject.kind != Subject::Kind::component &&
                               (subject.at_base->path != subject.path || subject.at_base->manifest != subject.manifest);
        if (has_moved && !judges_listed_lines(finding.rule) && !base.excuses.for_absence(*subject.at_base)) {
            moves.add(subject, excuses.waivers_for(subject), "a move");
        }
    }
    append(narrowings, std::move(moves.findings));
    return narrowings;
}

}  // namespace

void narrow_to_the_change(Findings& findings, const coverage::CoverageFacts& facts, const Excuses& excuses,
                          const BaseTerms* base) {
    Findings narrowings = base != nullptr ? narrowings_of(facts, findings, excuses, *base) : Findings{};
    keep_what_concerns_the_change(findings, excuses, base);
    findings.insert(findings.begin(), narrowings.begin(), narrowings.end());
}

}  // namespace covscope::settle
