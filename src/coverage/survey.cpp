#include "coverage/survey.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "coverage/baseline.hpp"
#include "coverage/exits.hpp"
#include "coverage/files.hpp"
#include "coverage/health.hpp"
#include "coverage/rulings.hpp"
#include "coverage/settings.hpp"
#include "sources/embedded.hpp"
#include "sources/language.hpp"

namespace covscope::coverage {
namespace {

using Paths = std::vector<const std::string*>;

Presence presence_of(const Component& component, const Ownership& ownership) {
    if (!component.required) {
        return Presence::not_required;
    }
    if (!ownership.is_due(component)) {
        return Presence::out_of_scope;
    }
    return ownership.is_measured(component) ? Presence::measured : Presence::unmeasured;
}

/// Returns the first required component in this job that compiles the file, or null. For markup with embedded code,
/// such as a Vue file, the component only has to own the file.
const Component* due_owner_of(const Ownership& ownership, const std::string& path, bool must_be_measured) {
    const auto* owner = first_that(ownership.owners_of(path), [&](const Component* one) {
        return ownership.is_due(*one) && (!must_be_measured || ownership.is_measured(*one)) &&
               (one->compiles(path) || sources::embeds_code(path));
    });
    return owner != nullptr ? *owner : nullptr;
}

/// The files of required components that have code but are missing from the coverage totals. To save time, a file for
/// which `is_known_code` is true is assumed to have code and is not scanned.
std::vector<LeftOutFile> left_out_files(const Ownership& ownership, const PathTest& is_known_code) {
    const Scope& scope = ownership.scope();
    std::vector<LeftOutFile> files;
    Paths to_scan;
    for (const std::string& path : scope.index.tree().files()) {
        const bool is_counted = scope.evidence.holds(path) && !scope.is_ignored(path);
        if (const Component* owner = is_counted ? nullptr : due_owner_of(ownership, path, false)) {
            files.push_back({owner, &path});
            if (!is_known_code(path)) {
                to_scan.push_back(&path);
            }
        }
    }
    scope.index.scan_ahead(to_scan);
    std::erase_if(files, [&](const LeftOutFile& file) {
        const std::string& path = *file.path;
        return (!is_known_code(path) && !scope.policy.needs_measuring(*file.owner, path)) ||
               (!scope.is_ignored(path) && !scope.mentions_of(path).empty());
    });
    return files;
}

/// Collects the facts that both `check` and `release` need.
CoverageFacts survey_components(const Ownership& ownership, const PathTest& is_known_code) {
    const Scope& scope = ownership.scope();
    CoverageFacts facts{.discovery = &scope.discovery,
                        .reports = health_of(ownership),
                        .unmatched_selectors = scope.job.unmatched_selectors(ownership.components()),
                        .total = ownership.total(),
                        .left_out = left_out_files(ownership, is_known_code)};
    const bool has_hits =
        facts.reports.ran_anything && std::ranges::any_of(scope.evidence.reports, &ReportFacts::has_hits);
    for (const Component& component : ownership.components()) {
        const Presence presence = presence_of(component, ownership);
        const Measure& measure = ownership.measure_of(component);
        facts.components.push_back(
            {.component = &component,
             .presence = presence,
             .measure = measure,
             .is_absent = presence == Presence::unmeasured,
             .never_ran = has_hits && presence == Presence::measured && measure.lines > 0 && measure.lines_hit == 0});
    }
    return facts;
}

Paths sources_of_measured_components(const Ownership& ownership) {
    Paths paths;
    for (const std::string& path : ownership.scope().index.tree().files()) {
        if (due_owner_of(ownership, path, true) != nullptr) {
            paths.push_back(&path);
        }
    }
    return paths;
}

ComponentFacts::Doubt doubt_about(const Component& component, const Scope& scope) {
    using Doubt = ComponentFacts::Doubt;
    const Doubt doubt = component.role != Role::shipped && component.basis == Basis::guess ? Doubt::guessed_role
                        : is_built_elsewhere(component, scope.policy)                      ? Doubt::built_elsewhere
                                                                                           : Doubt::none;
    const auto is_unmeasured_code = [&](const std::string& path) {
        return !scope.evidence.holds(path) && scope.policy.needs_measuring(component, path);
    };
    return doubt != Doubt::none && std::ranges::any_of(component.sources, is_unmeasured_code) ? doubt : Doubt::none;
}

bool is_in_job(const Ownership& ownership, const std::string& path) {
    const Job& job = ownership.scope().job;
    if (!job.has_selectors()) {
        return true;
    }
    bool is_held = false;
    for (const Component& component : ownership.components()) {
        if (holds_file(component, path)) {
            if (job.selects(component)) {
                return true;
            }
            is_held = true;
        }
    }
    return !is_held && job.selects_stray(path, ownership.components());
}

std::vector<FileFacts> changed_files(const Ownership& ownership, const Change& change, FileSurvey& survey) {
    std::vector<FileFacts> files;
    for (const ChangedFile& file : change) {
        const Owners& owners = ownership.owners_of(file.path);
        const auto compiles_it = [&](const Component* owner) { return owner->compiles(file.path); };
        if (file.kind == ChangeKind::untracked && std::ranges::none_of(owners, compiles_it)) {
            continue;
        }
        if (file.kind == ChangeKind::deleted || file.kind == ChangeKind::submodule) {
            files.push_back({file.path, file.kind == ChangeKind::deleted ? Status::deleted : Status::submodule});
        } else if (!is_in_job(ownership, file.path)) {
            files.push_back(
                {file.path, Status::out_of_scope, "--only leaves it to another job", FileHole::none, owners});
        } else {
            files.push_back(survey.of_changed(file));
        }
    }
    return files;
}

/// Surveys unchanged files, since a change can open a coverage gap in a file without editing it. Files that are in no
/// report are surveyed. A file that is in a report is surveyed only if the change may affect it through waivers, debt
/// entries or filters, or gives it a different component.
std::vector<FileFacts> untouched_files(const Ownership& ownership, const Review& review, const Comparison& comparison,
                                       FileSurvey& survey) {
    const Scope& scope = ownership.scope();
    const bool may_affect_any = review.withdraws_excuses || comparison.changes_function_filters();
    const auto has_other_owner = [&](const std::string& path) {
        const auto old = comparison.file_at_base(path);
        const auto is_same = [&](const Component* one) {
            return one->name == old->owner->name && one->manifest == old->owner->manifest;
        };
        return old && (old->owner == nullptr || std::ranges::none_of(ownership.owners_of(path), is_same));
    };
    const auto may_have_new_hole = [&](const std::string* path) {
        return comparison.is_unchanged(*path) && !scope.is_ignored(*path) &&
               (scope.evidence.holds(*path) ? may_affect_any || has_other_owner(*path) : !review.stays_recorded(*path));
    };
    std::vector<FileFacts> files =
        survey.flawed_among(those_that(sources_of_measured_components(ownership), may_have_new_hole)).files;
    for (FileFacts& file : files) {
        file.staleness.reset();
        if (file.at_base && comparison.is_complete()) {
            const FileAtBase& old = *file.at_base;
            file.is_newly_required =
                file.hole == FileHole::absent
                    ? !comparison.had_to_measure(old)
                    : file.is_judged_by_function &&
                          (old.owner == nullptr || comparison.base().policy.foreign_origin(*old.owner, old.path));
        }
    }
    return files;
}

/// Whether the component has an unchanged file that must be measured now, but did not have to be measured at the base.
bool is_newly_required(const Component& component, const Scope& scope, const Comparison& comparison) {
    return comparison.is_complete() && std::ranges::any_of(component.sources, [&](const std::string& path) {
               const auto old = comparison.file_at_base(path);
               return old && old->owner == nullptr && scope.policy.needs_measuring(component, path);
           });
}

void compare_component(const Ownership& ownership, const Comparison& comparison, ComponentFacts& facts) {
    const Scope& scope = ownership.scope();
    const Component& component = *facts.component;
    facts.at_base = comparison.component_at_base(component);
    // If the change makes a coverage filter drop the component, count the component as absent from the reports. Do so
    // even if `--affected` left it out of this run.
    const bool is_unaffected = component.required && scope.job.selects(component) &&
                               !scope.job.is_affected(component) && !ownership.is_measured(component);
    if (!facts.is_absent && !is_unaffected) {
        return;
    }
    const Ruling ruling = facts.at_base != nullptr ? joint_ruling(scope.filters(), component) : Ruling{};
    if (ruling.drops() && !joint_ruling(comparison.base().filters(), *facts.at_base).drops()) {
        facts.newly_dropped_at = ruling.where;
        facts.is_absent = true;
    } else if (facts.is_absent && (facts.at_base == nullptr || !facts.at_base->required)) {
        facts.is_newly_required = is_newly_required(component, scope, comparison);
    }
}

/// The tracked files that belong to no component, pass `is_wanted`, and have unmeasured code or a possibly stale
/// report.
std::vector<FileFacts> unowned_files(const Ownership& ownership, const PathTest& is_wanted) {
    const Tree& tree = ownership.scope().index.tree();
    Paths paths;
    for (const std::string& path : tree.files()) {
        if (ownership.owners_of(path).empty() && is_wanted(path) && tree.is_tracked(path)) {
            paths.push_back(&path);
        }
    }
    return FileSurvey(ownership).flawed_among(paths).files;
}

}  // namespace

void prepare_survey(const Scope& scope, const Change& change) {
    const Paths measured = those_that(mapped(change, [](const ChangedFile& file) { return &file.path; }),
                                      [&](const std::string* path) { return scope.evidence.holds(*path); });
    scope.index.scan_ahead(measured);
    sources::outline_ahead(scope.index.tree(), measured);
}

CoverageFacts survey_change(const Ownership& ownership, const Review& review, const Comparison* comparison) {
    const Scope& scope = ownership.scope();
    CoverageFacts facts = survey_components(ownership, review.stays_recorded);
    facts.change_source = review.source;
    facts.thresholds = review.thresholds;
    facts.unmatched_baselines = review.unmatched_baselines;
    FileSurvey survey(ownership, comparison);
    facts.files = changed_files(ownership, review.change, survey);
    ComponentSet changed;
    for (const FileFacts& file : facts.files) {
        if (file.is_judged_by_function) {
            changed.insert(file.owners.begin(), file.owners.end());
        }
    }
    for (ComponentFacts& component : facts.components) {
        component.is_changed = changed.contains(component.component);
        // If no report lists any file of the repository, a single finding says so. Do not also report each component as
        // absent.
        component.is_absent = component.is_absent && facts.reports.hold_any_file;
        if (comparison != nullptr) {
            compare_component(ownership, *comparison, component);
        }
    }
    if (comparison != nullptr) {
        facts.unreadable_at_base = review.unreadable_at_base;
        facts.narrowed_declarations = narrowed_declarations(scope.config, comparison->base().config);
        facts.relaxed_settings = relaxed_settings(scope.config, comparison->base().config);
        facts.exits = exits_of(ownership, *comparison, facts.narrowed_declarations);
        facts.untouched_files = untouched_files(ownership, review, *comparison, survey);
    }
    if (review.baseline != nullptr) {
        facts.baseline = compare_with_baseline(ownership, review, comparison, facts.files);
    }
    return facts;
}

CoverageFacts survey_everything(const Ownership& ownership) {
    const Scope& scope = ownership.scope();
    CoverageFacts facts = survey_components(ownership, [](const std::string&) { return false; });
    FileSurvey survey(ownership);
    const Paths paths = sources_of_measured_components(ownership);
    FileSurvey::Flawed flawed = survey.flawed_among(paths);
    facts.files = std::move(flawed.files);
    facts.source_count = paths.size();
    facts.function_count = flawed.function_count;
    for (ComponentFacts& one : facts.components) {
        if (!scope.job.selects(*one.component)) {
            continue;
        }
        one.doubt = doubt_about(*one.component, scope);
        for (const auto& [path, claim] : one.component->file_roles) {
            FileFacts file = claim.basis == Basis::guess ? survey.of_unchanged(path) : FileFacts{};
            if (file.hole == FileHole::guessed && file.holder == one.component) {
                facts.guessed_files.push_back(std::move(file));
            }
        }
    }
    return facts;
}

void add_unowned_files(const Ownership& ownership, CoverageFacts& facts) {
    append(facts.files, unowned_files(ownership, [](const std::string&) { return true; }));
}

void add_unowned_web_scripts(const Ownership& ownership, CoverageFacts& facts) {
    const auto is_wanted = [&](const std::string& path) {
        return sources::belongs_to(path, sources::Family::javascript) && is_in_job(ownership, path);
    };
    for (FileFacts& file : unowned_files(ownership, is_wanted)) {
        if (file.hole == FileHole::uncertain || file.hole == FileHole::unowned ||
            file.hole == FileHole::unowned_script) {
            // No manifest says that the file ships, so its status is `uncertain` and not `not_measured`.
            file.status = Status::uncertain;
            facts.files.push_back(std::move(file));
        }
    }
}

bool is_built_elsewhere(const Component& component, shipping::Policy& policy) {
    const auto has_code = [&](const auto& entry) { return policy.needs_measuring(component, entry.first); };
    return component.role == Role::shipped && !component.required &&
           std::ranges::any_of(component.conditional, has_code);
}

}  // namespace covscope::coverage
