#include "audit/scope.hpp"

#include <algorithm>
#include <climits>
#include <future>
#include <utility>

#include "audit/diffs.hpp"
#include "audit/evidence.hpp"
#include "audit/explanation.hpp"
#include "audit/file_coverage.hpp"
#include "audit/summary.hpp"
#include "base/lists.hpp"
#include "coverage/baseline.hpp"
#include "coverage/floors.hpp"
#include "coverage/patch.hpp"
#include "coverage/survey.hpp"
#include "rules/coverage.hpp"
#include "rules/subjects.hpp"
#include "settle/coverage.hpp"
#include "settle/narrowing.hpp"
#include "settle/statuses.hpp"

namespace covscope::audit {
namespace {

using coverage::CoverageFacts;
using coverage::FileFacts;

/// Attaches source lines to the findings that have a line range, for a reviewer to read. Only the first 300 such
/// findings that are not waived get them.
void quote_sources(const Tree& tree, Findings& findings) {
    constexpr int most_lines = 12;
    int findings_left = 300;
    for (Finding& finding : findings) {
        if (finding.last_line > 0 && !finding.is_waived && --findings_left >= 0) {
            const std::string text = tree.read(finding.where.path).value_or("");
            const auto lines = lines_of(text);
            const int last =
                std::min({finding.last_line, finding.where.line + most_lines - 1, static_cast<int>(lines.size())});
            for (int number = finding.where.line; number <= last; ++number) {
                finding.source.push_back(
                    {number, std::string(lines[static_cast<std::size_t>(number - 1)].substr(0, 400))});
            }
        }
    }
}

/// Returns a rename finder that looks in the change first, and asks `others` only about paths that the change does not
/// rename or delete. The change takes precedence because git's history may split the same rename into several steps.
RenameFinder with_renames_of(const Change& change, const RenameFinder& others) {
    return [&change, &others](const Strings& paths) {
        std::map<std::string, std::string> own;
        for (const ChangedFile& file : change) {
            if (file.kind == ChangeKind::renamed || file.kind == ChangeKind::deleted) {
                own.emplace(file.old_path, file.kind == ChangeKind::renamed ? file.path : "");
            }
        }
        const Strings earlier = those_that(paths, [&](const std::string& path) { return !own.contains(path); });
        PathHistory history = earlier.empty() ? PathHistory{} : others(earlier);
        own.merge(history.new_paths);
        return PathHistory{std::move(own), history.is_complete};
    };
}

/// The state of the base revision that `check` compares with: its configuration, waivers and debt.
class BaseSide {
public:
    BaseSide(const ChangeRequest& request, const coverage::Ownership& ownership, coverage::Review& review,
             const Circumstances& circumstances)
        : snapshot_(snapshot_of(*request.base)),
          scope_(ownership.scope()),
          review_(review),
          circumstances_(circumstances),
          debt_(request.debt_at_base),
          waivers_(snapshot_.config.waivers, circumstances.today),
          renames_(with_renames_of(review.change, circumstances.renames)) {
        review.base = &snapshot_;
        review.unreadable_at_base = request.base->unreadable();
        review.withdraws_excuses =
            settle::withdraws_excuses(scope_.config, snapshot_.config, circumstances.debt, debt_);
        comparison_.emplace(ownership, review);
        const config::Debt& debt = circumstances.debt;
        if (debt.until.empty() || debt.until >= circumstances.today) {
            review.stays_recorded = [this, &debt](const std::string& path) {
                return is_vouched_for(path, value_at(debt.entries, path));
            };
        }
    }

    const coverage::Comparison& comparison() const { return *comparison_; }
    const settle::Levels& levels() const { return snapshot_.config.rules; }

    /// The callbacks that `RecordedDebt` needs to match the working tree's debt file against the code.
    settle::RecordedDebt::Questions questions() const {
        return {renames_, [this](const Subject& file) { return comparison_->file_at_base(file.path).has_value(); },
                std::bind_front(&BaseSide::is_vouched_for, this)};
    }

    /// A waiver or debt entry may already have allowed a finding at the base. This collects the data needed to decide
    /// that. Call it only once. `absent` lists the functions that the current reports lack.
    const settle::BaseTerms& terms(const settle::AbsentFunctions& absent, const settle::Excuses& today) {
        for (const auto& [path, names] : absent) {
            if (const auto old = comparison_->file_at_base(path)) {
                absent_.emplace(old->path, names);
            }
        }
        const auto is_held = [this](const std::string& path) {
            return scope_.evidence.holds(path) || absent_.contains(path);
        };
        // At the base, any debt entry for a file covers that file, even if the file had more functions than the entry
        // records.
        const auto always = [](const std::string&, const config::DebtEntry&) { return true; };
        decisions_.emplace(snapshot_, waivers_, debt_, absent_, is_held, circumstances_,
                           settle::RecordedDebt::Questions{.is_vouched_for = always});
        debt_for_today_.emplace(debt_, today.inventory(), absent, questions(), circumstances_.today);
        const auto unloading_of = [this, &today](const Subject& subject) {
            return coverage::unloading_of(subject, *today.inventory().component_of(subject), scope_, review_,
                                          *comparison_);
        };
        return terms_.emplace(
            settle::BaseTerms{decisions_->excuses(), *debt_for_today_, unloading_of,
                              [this](const std::string& path) { return !comparison_->is_unchanged(path); }});
    }

private:
    /// Whether the debt entry `entry` is known to cover the file without counting the file's functions again. That is
    /// so if the file is unchanged, and `entry` allows at least as many functions as the file's entry at the base did.
    bool is_vouched_for(const std::string& path, const config::DebtEntry& entry) const {
        const auto& old = value_at(debt_.entries, path).functions;
        return old && old <= entry.functions && comparison_->is_unchanged(path);
    }

    coverage::Snapshot snapshot_;
    const coverage::Scope& scope_;
    const coverage::Review& review_;
    const Circumstances& circumstances_;
    const config::Debt& debt_;
    settle::Waivers waivers_;
    RenameFinder renames_;
    std::optional<coverage::Comparison> comparison_;
    settle::AbsentFunctions absent_;
    std::optional<Decisions> decisions_;
    std::optional<settle::RecordedDebt> debt_for_today_;
    std::optional<settle::BaseTerms> terms_;
};

/// Whether the run needs coverage reports. Only an `--affected` run can do without them: when it covers no required
/// component, or when waivers or debt allow all such components to be unmeasured.
bool needs_reports(const CoverageFacts& facts, const coverage::Job& job, const settle::Excuses& excuses) {
    return !job.is_narrowed() || std::ranges::any_of(facts.components, [&](const coverage::ComponentFacts& one) {
        return one.component->required && job.covers(*one.component) &&
               !excuses.for_absence(rules::subject_of(*one.component));
    });
}

}  // namespace

ScopeAudit::ScopeAudit(Revision& revision, Measurements measurements, Circumstances circumstances)
    : revision_(revision),
      circumstances_(std::move(circumstances)),
      evidence_(evidence_for(revision, measurements)),
      waivers_(revision.config().waivers, circumstances_.today),
      scope_{snapshot_of(revision),
             evidence_,
             std::move(measurements.same_files),
             std::move(measurements.modified_at),
             std::move(measurements.last_edit),
             [this](const std::string& path) { return !waivers_.ignoring(path).empty(); },
             std::move(measurements.unmatched),
             measurements.expected_reports,
             std::move(measurements.job)},
      ownership_(scope_, evidence_),
      explainer_(ownership_),
      survey_(ownership_) {}

void ScopeAudit::check(ChangeRequest request, Result& result) {
    coverage::Review review{.change = std::move(request.change),
                            .source = std::move(request.source),
                            .listed_unchanged = std::move(request.listed_unchanged),
                            .thresholds = request.thresholds.or_else(scope_.config.thresholds),
                            .matched_sources = std::move(request.matched_sources)};
    if (request.baseline) {
        review.baseline = &baseline_.emplace(
            baseline_for(revision_, *request.baseline, std::move(request.baseline_origin), review.change));
        review.unmatched_baselines = request.baseline->unmatched;
    }
    read_ahead(review.change, request.base);
    std::optional<BaseSide> base;
    if (request.base != nullptr) {
        base.emplace(request, ownership_, review, circumstances_);
    }
    CoverageFacts facts = coverage::survey_change(ownership_, review, base ? &base->comparison() : nullptr);
    explainer_.explain(facts);

    const settle::AbsentFunctions absent = settle::absent_functions_in(facts);
    const Decisions decisions(scope_, waivers_, circumstances_.debt, absent, is_held(), circumstances_,
                              base ? base->questions() : settle::RecordedDebt::Questions{});
    const settle::Excuses& excuses = decisions.excuses();
    facts.reports.are_needed = needs_reports(facts, scope_.job, excuses);
    coverage::add_up_patch(scope_, facts, [&](const FileFacts& file, const std::string& function) {
        return !excuses
                    .use(excuses.for_absence(
                        rules::subject_of(file.blamed.empty() ? nullptr : file.blamed.front(), file, function)))
                    .empty();
    });

    result.findings = findings_of(rules::check_rules(), facts);
    const settle::BaseTerms* base_terms = base ? &base->terms(absent, excuses) : nullptr;
    settle::narrow_to_the_change(result.findings, facts, excuses, base_terms);
    settle::Terms terms = settle::terms_for(excuses, base_terms);
    terms.levels = base ? base->levels() : settle::Levels{};
    result.checked = facts.files.size();
    settle::use_waivers_of_absent_files(facts.left_out, excuses);
    // Report unused component and path waivers, but leave unused filter waivers to `release`. A filter waiver that this
    // change does not need may still cover code that the filter excludes in a later change.
    const Findings settled =
        settle_with_review(excuses, std::move(terms), {Waiver::Kind::component, Waiver::Kind::path}, result);
    summarise_change({facts, settled, scope_, excuses}, result);
    if (shows_files) {
        const Tree* before = request.base != nullptr ? &request.base->tree() : nullptr;
        result.diffs = diffs_of({review.change, before, revision_.tree()}, facts.files, result.files);
    }
}

void ScopeAudit::read_ahead(const Change& change, Revision* base) {
    const auto changes_settings = [this](const ChangedFile& file) {
        return file.kind != ChangeKind::deleted && coverage::may_change_settings(file, ownership_.owners_of(file.path));
    };
    // If the change may edit a coverage filter, the survey will compare the filters of both revisions, so read the two
    // in parallel now. An error in reading the base's filters is ignored here. It is thrown again if the survey asks
    // for them.
    std::future<void> reading_base;
    if (base != nullptr && std::ranges::any_of(change, changes_settings)) {
        reading_base = std::async(std::launch::async, [base] { base->filters(); });
        revision_.filters();
    }
    coverage::prepare_survey(scope_, change);
}

void ScopeAudit::release(ReleaseRequest request, Result& result) {
    CoverageFacts facts = coverage::survey_everything(ownership_);
    coverage::add_unowned_web_scripts(ownership_, facts);
    facts.unmatched_artifacts = std::move(request.unmatched_artifacts);
    facts.artifacts = std::move(request.artifacts);
    facts.thresholds = request.thresholds.or_else(scope_.config.thresholds);
    explainer_.explain(facts);
    const settle::AbsentFunctions absent = settle::absent_functions_in(facts);
    const Decisions decisions(scope_, waivers_, circumstances_.debt, absent, is_held(), circumstances_);
    const settle::Excuses& excuses = decisions.excuses();
    excuses.debt().read_recorded_files();
    facts.floors = coverage::floors_of(
        ownership_, facts, [&](const Component& owner, const std::string& path, const coverage::FunctionHole* hole) {
            Subject subject = rules::subject_of(&owner, path, hole != nullptr ? hole->function.name : "");
            subject.filter_entries = hole != nullptr ? Strings{hole->cause.filter} : Strings{};
            return !excuses.waivers_for(subject).empty();
        });
    result.findings = findings_of(rules::release_rules(), facts);
    result.checked = static_cast<std::size_t>(std::ranges::count_if(
        ownership_.components(), [this](const Component& one) { return ownership_.is_due(one); }));
    const Findings settled =
        settle_with_review(excuses, settle::terms_for(excuses, nullptr),
                           {Waiver::Kind::component, Waiver::Kind::path, Waiver::Kind::filter}, result);
    summarise_release({facts, settled, scope_, excuses}, result);
    if (shows_files) {
        result.file_coverage = coverage_of_files(ownership_, facts, excuses, result.files);
    }
}

void ScopeAudit::explain(const std::string& path, bool reports_were_named, Result& result) {
    std::optional<coverage::MeasuredCode> code;
    CoverageFacts facts{.files = {survey_.of_unchanged(path, &code)}};
    FileFacts& file = facts.files.front();
    explainer_.explain(file);
    const settle::AbsentFunctions absent = settle::absent_functions_in(facts);
    const Decisions decisions(scope_, waivers_, circumstances_.debt, absent, is_held(), circumstances_);
    Result forecast{.checked = 1, .findings = rules::of_changed_file(file, evidence_.reports.size())};
    result.files = {row_of(file)};
    settle::settle_statuses(
        result.files, settle::settle(forecast, {.excuse = settle::terms_for(decisions.excuses(), nullptr).excuse}));
    result.checked = 1;
    // A missing report is an error if the user named it for this run. If it is only in the configuration, it gets a
    // note, since the file can be partly explained before the reports are written.
    result.findings =
        rules::of_unmatched_reports(scope_.unmatched_reports, reports_were_named ? Level::error : Level::note);
    settle::settle(result, {.strict = circumstances_.strict});
    append(result.findings, settle::as_forecast(std::move(forecast.findings)));
    add_explanation(ownership_, std::move(code), result);
}

MergedReport ScopeAudit::merged() const {
    return coverage::merged_report(scope_, baseline_ ? &baseline_->evidence : nullptr);
}

Findings ScopeAudit::findings_of(std::span<const rules::CoverageRule> families, const CoverageFacts& facts) const {
    std::vector<rules::CoverageRule> ordered(families.begin(), families.end());
    if (rule_order) {
        rule_order(ordered);
    }
    Findings findings;
    std::ranges::for_each(ordered, [&](rules::CoverageRule family) { append(findings, family(facts)); });
    return findings;
}

Findings ScopeAudit::settle_with_review(const settle::Excuses& excuses, settle::Terms terms,
                                        const std::vector<Waiver::Kind>& must_be_needed, Result& result) {
    terms.levels = settle::strictest(std::move(terms.levels), scope_.config.rules);
    terms.strict = circumstances_.strict;
    terms.review = [&, expired = std::move(terms.review)] {
        // A run limited by `--only` or `--affected` reports no waiver as unused, since another run may need that
        // waiver.
        const std::vector<Waiver::Kind> kinds = scope_.job.is_partial() ? std::vector<Waiver::Kind>{} : must_be_needed;
        return followed_by(expired(),
                           settle::needless_waivers(excuses, kinds, std::bind_front(&ScopeAudit::if_changed, this)));
    };
    Findings settled = settle::settle(result, terms);
    quote_sources(revision_.tree(), result.findings);
    return settled;
}

Findings ScopeAudit::if_changed(const std::string& path) {
    FileFacts file = survey_.of_changed({.path = path, .lines = {{1, INT_MAX}}});
    explainer_.explain(file);
    coverage::add_up_patch(file, [](const FileFacts&, const std::string&) { return false; });
    return followed_by(rules::of_changed_file(file, evidence_.reports.size()), rules::of_missed_lines_in(file));
}

coverage::PathTest ScopeAudit::is_held() const {
    return [this](const std::string& path) { return evidence_.holds(path); };
}

}  // namespace covscope::audit
