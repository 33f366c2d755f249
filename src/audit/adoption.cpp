// Finds the holes (required code that is not measured) that exist now. `init` records them as debt, so that from then
// on only new holes fail a run.
#include <algorithm>
#include <array>

#include "audit/scope.hpp"
#include "base/lists.hpp"
#include "coverage/survey.hpp"
#include "rules/coverage.hpp"
#include "settle/coverage.hpp"
#include "shipping/folders.hpp"

namespace covscope::audit {
namespace {

bool is_recordable(const Finding& finding) {
    constexpr std::array rules{Rule::component_absent,   Rule::file_absent,           Rule::file_uncertain,
                               Rule::weak_exemption,     Rule::function_not_measured, Rule::function_uncertain,
                               Rule::component_never_ran};
    return has(rules, finding.rule) && !finding.is_waived;
}

/// If the subject is a component, calls `visit` with each of its files that must be measured. Otherwise calls `visit`
/// with the subject itself.
void for_each_hole(const Subject& subject, const coverage::Inventory& inventory,
                   const std::function<void(const Subject&)>& visit) {
    if (subject.kind != Subject::Kind::component) {
        visit(subject);
        return;
    }
    inventory.all_code_of(*inventory.component_of(subject), [&](const Subject& file) {
        visit(file);
        return true;
    });
}

/// Returns the coverage filter entry that excludes the file or component, if the exclusion looks deliberate. It looks
/// deliberate if the entry shares a whole word with the path or name. For example, `*test*` matches `Contest`, but
/// perhaps by accident. Entries that exclude by attribute are never returned, since `entries_dropping` leaves them out.
std::optional<std::string> entry_naming(const Subject& subject, const coverage::Inventory& inventory) {
    const Strings entries = inventory.entries_dropping(subject);
    return !entries.empty() &&
                   shipping::pattern_names(entries.front(), subject.path.empty() ? subject.component : subject.path)
               ? std::optional(entries.front())
               : std::nullopt;
}

Strings entries_naming_places(const Findings& holes, const settle::Excuses& excuses) {
    Strings entries;
    for (const Finding& hole : holes) {
        if (const auto entry = entry_naming(hole.subject, excuses.inventory())) {
            entries.push_back(*entry);
        } else if (hole.rule == Rule::component_absent) {
            for_each_hole(hole.subject, excuses.inventory(), [&](const Subject& file) {
                const auto own =
                    excuses.waivers_for(file).empty() ? entry_naming(file, excuses.inventory()) : std::nullopt;
                append(entries, own ? Strings{*own} : Strings{});
            });
        }
    }
    sort_unique(entries);
    return entries;
}

/// Adds to `debt` the unmeasured code that the findings in `holes` describe, unless a waiver covers it.
void record(const Findings& holes, const settle::Excuses& excuses, config::Debt& debt) {
    Strings files;
    for (const Finding& hole : holes) {
        const Subject& subject = hole.subject;
        if (!excuses.waivers_for(subject).empty()) {
            continue;
        }
        if (hole.rule == Rule::component_never_ran) {
            debt.entries[subject.manifest].never_ran.push_back(subject.component);
        } else if (subject.kind == Subject::Kind::function) {
            debt.entries[subject.path].absent.push_back(subject.name);
        } else {
            for_each_hole(subject, excuses.inventory(), [&](const Subject& file) {
                append(files, excuses.waivers_for(file).empty() ? Strings{file.path} : Strings{});
            });
        }
    }
    excuses.inventory().list_functions(files);
    for (const std::string& path : files) {
        debt.entries[path].functions = excuses.inventory().functions_of(path).outermost;
    }
    for (auto& [path, entry] : debt.entries) {
        std::ranges::sort(entry.absent);
        std::ranges::sort(entry.never_ran);
    }
}

}  // namespace

ScopeAudit::Holes ScopeAudit::holes(Result& result) {
    coverage::CoverageFacts facts = coverage::survey_everything(ownership_);
    coverage::add_unowned_files(ownership_, facts);
    explainer_.explain(facts);
    const config::Debt none;
    const settle::AbsentFunctions no_functions;
    const Decisions decisions(scope_, waivers_, none, no_functions, is_held(), circumstances_);
    Result release{.checked = facts.components.size(), .findings = findings_of(rules::release_rules(), facts)};
    const Findings holes = those_that(
        settle_with_review(decisions.excuses(), settle::terms_for(decisions.excuses(), nullptr), {}, release),
        is_recordable);
    // A verdict of `error`, `empty` or `mismatch` means that the reports cannot be trusted to show which code is
    // unmeasured. Copy the errors behind that verdict to `result`, except findings that are errors only because of
    // `[rules]` or `--strict`.
    if (release.verdict.failure().value_or(Failure::fail) < Failure::fail) {
        result.findings = those_that(release.findings, [](const Finding& finding) {
            return finding.level == Level::error && info(finding.rule).carries < Failure::fail;
        });
    }

    Holes found{.filter_entries = entries_naming_places(holes, decisions.excuses())};
    std::vector<Waiver> all = waivers_.all();
    append(all, mapped(found.filter_entries, [](const std::string& entry) {
               return Waiver{Waiver::Kind::filter, entry};
           }));
    settle::Waivers with_new_ones(all, circumstances_.today);
    record(holes, Decisions(scope_, with_new_ones, none, no_functions, is_held(), circumstances_).excuses(),
           found.debt);
    return found;
}

}  // namespace covscope::audit
