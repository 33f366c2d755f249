#include "coverage/baseline.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/lists.hpp"
#include "coverage/freshness.hpp"
#include "coverage/functions.hpp"
#include "coverage/trends.hpp"
#include "sources/language.hpp"

namespace covscope::coverage {
namespace {

class LossSurvey {
public:
    LossSurvey(const Scope& scope, const Review& review) : scope_(scope), baseline_(review.baseline->evidence) {
        for (const Change* change : {&review.change, &review.baseline->origin.change}) {
            for (const ChangedFile& file : *change) {
                changed_.insert(file.path);
            }
        }
    }

    void add(const Component& owner, const std::string& path) {
        if (!baseline_.holds(path) || !seen_.insert(path).second) {
            return;
        }
        if (const Mentions& mentions = scope_.mentions_of(path); !mentions.empty()) {
            add_functions(owner, path, lines_in(mentions));
        } else if (scope_.policy.needs_measuring(owner, path)) {
            lost.push_back({&owner, path, {}, surely_has_code(owner, path), changed_.contains(path)});
        }
    }

    std::vector<LostCode> lost;

private:
    /// Whether a file that had code in the baseline is certain to still have code. An unchanged file normally does. The
    /// exceptions are conditional files, excluded files and headers, where the build decides what is compiled.
    bool surely_has_code(const Component& owner, const std::string& path) const {
        const sources::SourceFacts& facts = scope_.index.source_facts(path);
        return owner.condition_on(path) == nullptr &&
               (scope_.index.is_certain_in(owner, path) ||
                (!changed_.contains(path) && !facts.conditional && !facts.excluded && !sources::is_header(path)));
    }

    /// Adds each function of the file that is in the baseline but missing from today's reports. This compares line
    /// numbers, so the baseline and the reports must describe the same source text. The file is therefore skipped if it
    /// changed, or if today's reports list a line that the baseline does not.
    void add_functions(const Component& owner, const std::string& path, const Lines& lines) {
        const Lines before = lines_in(baseline_.files[path]);
        if (changed_.contains(path) || before.count() == lines.count() || !before.includes(lines) ||
            scope_.policy.foreign_origin(owner, path)) {
            return;
        }
        const MeasuredCode is{sources::outline(path, scope_.index.tree().read(path).value_or(""), {},
                                               sources::Detail::statements, owner.frameworks),
                              lines, owner.platforms};
        const MeasuredCode was{is.outline, before, owner.platforms};
        for (const sources::Function& function : is.outline.functions) {
            if (is.result_of(function) == FunctionResult::not_measured && !was.lacks(function)) {
                lost.push_back({&owner, path, function});
            }
        }
    }

    const Scope& scope_;
    const Evidence& baseline_;
    std::set<std::string_view> changed_;
    std::set<std::string_view> seen_;
};

}  // namespace

BaselineFacts compare_with_baseline(const Ownership& ownership, const Review& review, const Comparison* comparison,
                                    const std::vector<FileFacts>& changed) {
    const Scope& scope = ownership.scope();
    const Evidence& baseline = review.baseline->evidence;
    const BaselineOrigin& origin = review.baseline->origin;
    BaselineFacts facts{.holds_any_file = baseline.holds_any_file(),
                        .has_hits = std::ranges::any_of(baseline.reports, &ReportFacts::has_hits),
                        .hides_hits = baseline.hides_hits(),
                        .commit = origin.commit,
                        .is_commit_missing = origin.is_missing};
    if (!facts.holds_any_file || !scope.evidence.holds_any_file()) {
        return facts;
    }
    LossSurvey survey(scope, review);
    for (const Component& component : ownership.components()) {
        if (ownership.is_due(component)) {
            std::ranges::for_each(component.sources, [&](const std::string& path) { survey.add(component, path); });
        }
    }
    facts.lost = std::move(survey.lost);
    std::map<const Component*, bool> behind;
    for (LostCode& lost : facts.lost) {
        lost.may_be_behind = cached(behind, lost.owner, [&] { return may_be_behind(*lost.owner, origin); });
    }
    if (facts.has_hits && !facts.hides_hits && !scope.evidence.hides_hits()) {
        add_trends(ownership, review, comparison, changed, facts);
    }
    return facts;
}

MergedReport merged_report(const Scope& scope, const Evidence* baseline) {
    MergedReport merged{.is_partial = scope.job.is_partial() && baseline == nullptr};
    const auto add = [&](const std::string& path, const Lines& lines) {
        if (!lines.empty()) {
            merged.files[path] = lines.all();
        }
    };
    for (const std::string& path : scope.evidence.files.paths()) {
        add(path, newest_lines_of(scope, path));
    }
    // For a component that this CI job does not test, keep the baseline's lines. Another component's tests may run a
    // small part of it, and that partial result must not replace the baseline's.
    for (const Component& component : scope.discovery.components) {
        if (baseline != nullptr && !scope.job.covers(component)) {
            std::ranges::for_each(component.sources,
                                  [&](const std::string& path) { add(path, lines_in(baseline->files[path])); });
        }
    }
    return merged;
}

}  // namespace covscope::coverage
