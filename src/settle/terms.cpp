#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "settle/coverage.hpp"

namespace covscope::settle {
namespace {

/// Whether the rule reports unmeasured code of a kind that the debt file can record.
bool reports_a_hole(Rule rule) {
    constexpr std::array rules{Rule::component_not_measured, Rule::file_not_measured,  Rule::function_not_measured,
                               Rule::unowned_source,         Rule::component_absent,   Rule::file_absent,
                               Rule::file_uncertain,         Rule::function_uncertain, Rule::component_filtered,
                               Rule::function_filtered,      Rule::file_filtered};
    return has(rules, rule);
}

/// Returns the file or function to add to the debt file for this subject. For a component, returns the first file that
/// has neither a waiver nor a debt entry. Returns any other subject unchanged.
std::optional<Subject> unrecorded_part_of(const Subject& subject, const Excuses& excuses) {
    if (subject.kind != Subject::Kind::component) {
        return subject;
    }
    std::optional<Subject> part;
    excuses.inventory().all_code_of(*excuses.inventory().component_of(subject), [&](const Subject& file) {
        part = excuses.for_absence(file) ? std::nullopt : std::optional(file);
        return !part;
    });
    return part;
}

/// If the finding is about unmeasured code and the repository has a debt file, extends the finding's fix with how to
/// record that code as debt.
void offer_to_record(Finding& finding, const Excuses& excuses) {
    RecordedDebt& debt = excuses.debt();
    const auto part = debt.file().exists && !debt.has_expired() && reports_a_hole(finding.rule) && !finding.grouping
                          ? unrecorded_part_of(finding.subject, excuses)
                          : std::nullopt;
    if (!part) {
        return;
    }
    const config::DebtEntry* entry = debt.entry_for(part->path);
    if (entry != nullptr && entry->functions && part->kind == Subject::Kind::path) {
        finding.message +=
            fmt::format("; {} has {}, and {} records {}", part->path == finding.subject.path ? "it" : part->path,
                        counted(excuses.inventory().functions_of(part->path).outermost, "function"), debt.file().path,
                        *entry->functions);
    } else if (finding.subject.kind == Subject::Kind::component) {
        finding.message += fmt::format("; {} does not record {}", debt.file().path, part->path);
    }
    finding.fix += fmt::format(
        "; or record it with `covscope init --waive-absent`, or by {} {}: {}; or waive its component or path in "
        "covscope.toml",
        entry != nullptr ? "replacing its line in" : "adding this line to", debt.file().path, debt.line_for(*part));
}

Findings expired(const Excuses& excuses) {
    Findings findings;
    for (const Waiver::Kind kind : {Waiver::Kind::component, Waiver::Kind::path, Waiver::Kind::filter}) {
        append(findings, excuses.waivers().expired(kind));
    }
    if (const config::Debt& debt = excuses.debt().file(); excuses.debt().has_expired()) {
        findings.push_back({.rule = Rule::waiver_expired,
                            .message = fmt::format("{} ended on {}, and excuses nothing", debt.path, debt.until),
                            .where = {debt.path, 1},
                            .fix = "fix what it records, or run `covscope init --waive-absent` again"});
    }
    return findings;
}

/// The files that the waiver at `position` applies to: the paths that it matches, or the sources of the component that
/// it names.
std::vector<const std::string*> files_under(std::size_t position, const Excuses& excuses) {
    const Waivers& waivers = excuses.waivers();
    const Tree& tree = excuses.inventory().tree();
    std::vector<const std::string*> files;
    if (waivers.all()[position].kind == Waiver::Kind::path) {
        const std::string folder = waivers.folder_of(position);
        const auto add = [&](const std::string& path) {
            if (waivers.matches(position, path)) {
                files.push_back(&path);
            }
        };
        std::ranges::for_each(tree.under(folder), add);
        if (const std::string* file = tree.find(waivers.all()[position].subject)) {
            add(*file);
        }
        return files;
    }
    for (const Component& component : excuses.inventory().components()) {
        if (has(waivers.covering(Subject{Subject::Kind::component, component.name, component.manifest}), position)) {
            append(files, mapped(component.sources, [](const std::string& path) { return &path; }));
        }
    }
    return files;
}

}  // namespace

Terms terms_for(const Excuses& excuses, const BaseTerms* base) {
    const auto excuse = [&excuses, base](Finding& finding) {
        Excuse found = excuses.for_finding(finding);
        // The debt file lists this code as unmeasured, but the baseline shows that it has been measured since. An old
        // debt entry is therefore out of date, and must not hide the new loss of coverage. Accept only an entry that
        // this change adds.
        if (finding.rule == Rule::coverage_lost && found.is_recorded) {
            const std::string& path = finding.subject.path.empty() ? finding.subject.manifest : finding.subject.path;
            found = base != nullptr && base->debt_for_today.entry_for(path) == nullptr ? found : Excuse{};
        }
        // Here a file with no code, such as a resource, changed in an unmeasured component. Waive the finding if
        // waivers or debt cover all the component's unchanged code. Changed files that do have code get their own
        // findings.
        if (!found && base != nullptr && finding.rule == Rule::component_not_measured &&
            finding.subject.kind == Subject::Kind::component) {
            found = excuses.for_all_code(finding.subject, base->is_changed);
        }
        if (!found) {
            offer_to_record(finding, excuses);
        }
        return excuses.use(found);
    };
    return {.excuse = excuse, .review = [&excuses] { return expired(excuses); }};
}

Findings needless_waivers(const Excuses& excuses, const std::vector<Waiver::Kind>& kinds,
                          const std::function<Findings(const std::string& path)>& if_changed) {
    Waivers& waivers = excuses.waivers();
    std::set<std::string_view> tried;
    for (std::size_t i = 0; i < waivers.all().size(); ++i) {
        if (!waivers.is_idle(i) || !has(kinds, waivers.all()[i].kind)) {
            continue;
        }
        for (const std::string* path : files_under(i, excuses)) {
            if (waivers.is_idle(i) && tried.insert(*path).second) {
                std::ranges::for_each(if_changed(*path),
                                      [&](const Finding& one) { waivers.mark_needed(waivers.covering(one)); });
            }
        }
    }
    Findings findings;
    std::ranges::for_each(kinds, [&](Waiver::Kind kind) { append(findings, waivers.unused(kind)); });
    if (excuses.cover_everything()) {
        findings.push_back(
            {.rule = Rule::nothing_checked,
             .message = "waivers or debt cover all the code that must be measured",
             .cause = "with every required source excused, no change could fail",
             .fix = "narrow the waivers in covscope.toml to what is really not measured, and measure the rest"});
    }
    return findings;
}

}  // namespace covscope::settle
