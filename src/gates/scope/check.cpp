#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "gates/components.hpp"
#include "gates/rulings.hpp"
#include "gates/scope/parts.hpp"

namespace covscope::gates {
namespace {

class Check {
public:
    Check(const Scope& scope, const Review& review, Result& result)
        : scope_(scope),
          review_(review),
          result_(result),
          ownership_(scope),
          causes_(ownership_),
          judge_(ownership_, causes_) {}

    void run() {
        judge_reports(ownership_, result_);
        append(result_.findings, discovery_findings(scope_.discovery));
        for (const ChangedFile& file : review_.change) {
            if (file.kind != ChangeKind::untracked || is_compiled(file.path)) {
                add_file(file);
            }
        }
        compare_with_base(ownership_, review_, result_);
        count_files();
        add_absent_components();
        list_measures(ownership_, changed_, result_);
        compare_with_main(ownership_, review_, causes_, result_);
        scope_.job.report(ownership_.components(), result_);
        review_waivers(scope_, judge_, result_);
        judge_patch(scope_, review_, result_);
    }

private:
    bool is_compiled(const std::string& path) const {
        return std::ranges::any_of(ownership_.owners_of(path),
                                   [&](const Component* owner) { return owner->compiles(path); });
    }

    /// Nothing if the file is new. With no base it counts as unchanged.
    std::optional<sources::SourceFacts> facts_at_base(const ChangedFile& file) const {
        if (review_.past == nullptr) {
            return scope_.index.facts(file.path);
        }
        sources::Index& base = review_.past->index();
        return base.tree().has(file.old_path) ? std::optional(base.facts(file.old_path)) : std::nullopt;
    }

    /// Whether the filters let the component through at the base.
    bool was_admitted(const Component& component) const {
        shipping::Policy* base = review_.past != nullptr ? review_.past->policy() : nullptr;
        if (base == nullptr) {
            return false;
        }
        const Components& all = base->discovery().components;
        const auto by_key = [](const Component& one) { return std::tie(one.manifest, one.name); };
        const auto old = std::ranges::lower_bound(all, by_key(component), {}, by_key);
        return old != all.end() && old->key() == component.key() &&
               !joint_ruling(review_.past->filters(), *old).drops();
    }

    bool is_in_job(const std::string& path) const {
        const Job& job = scope_.job;
        if (!job.has_selectors()) {
            return true;
        }
        bool is_held = false;
        for (const Component& component : ownership_.components()) {
            if (holds_file(component, path)) {
                if (job.selects(component)) {
                    return true;
                }
                is_held = true;
            }
        }
        return !is_held && job.selects_stray(path, ownership_.components());
    }

    void add_file(const ChangedFile& file) {
        if (file.kind == ChangeKind::deleted || file.kind == ChangeKind::submodule) {
            result_.files.push_back(
                {file.path, file.kind == ChangeKind::deleted ? Status::deleted : Status::submodule});
            return;
        }
        if (!is_in_job(file.path)) {
            result_.files.push_back({file.path, Status::out_of_scope, "--only leaves it to another job",
                                     names_of(ownership_.owners_of(file.path))});
            return;
        }
        Judge::Before before{[&] { return facts_at_base(file); }};
        if (review_.past != nullptr) {
            before.text = [&] { return review_.past->index().tree().read(file.old_path).value_or(""); };
        }
        Judgement judgement = judge_.judge(file.path, before);
        if (judgement.finding) {
            judgement.finding->where = {file.path, file.lines.empty() ? 1 : file.lines.front().first};
            result_.findings.push_back(std::move(*judgement.finding));
        }
        if (judgement.status == Status::not_measured) {
            blamed_.insert(judgement.blamed.begin(), judgement.blamed.end());
        }
        append(result_.findings, std::move(judgement.on_functions));
        const Owners& owners = ownership_.owners_of(file.path);
        FileRow& row = result_.files.emplace_back(
            FileRow{file.path, judgement.status, std::move(judgement.reason), names_of(owners)});
        count_patch(scope_, file, owners, judgement, row);
        if (judgement.code) {
            changed_.insert(owners.begin(), owners.end());
        }
    }

    void count_files() {
        result_.checked = result_.files.size();
        result_.counts = {{"changed", result_.checked}};
        Counts statuses;
        for (const Status status : all_statuses) {
            statuses.emplace_back(name_of(status), std::ranges::count(result_.files, status, &FileRow::status));
        }
        result_.summary.push_back(fmt::format("checked {} {}{}", counted(result_.checked, "changed file"),
                                              review_.source, add_breakdown(statuses, result_)));
        if (result_.files.empty()) {
            result_.findings.push_back({.rule = Rule::no_changes,
                                        .message = "the change has no files",
                                        .cause = "there is no changed file " + review_.source,
                                        .fix = "pass the right --base; where there is no change to judge, as on a tag "
                                               "or a schedule, run `covscope release`"});
        }
    }

    void add_absent_components() {
        for (const Component& component : ownership_.components()) {
            // With no evidence at all, one finding has said so already. A filter that drops a component from now on
            // is a hole even where this run did not test it.
            const bool is_due = ownership_.is_due(component) && ownership_.has_evidence();
            const bool is_unaffected =
                component.required && scope_.job.selects(component) && !scope_.job.is_affected(component);
            if (!(is_due || is_unaffected) || ownership_.is_measured(component) || blamed_.contains(&component)) {
                continue;
            }
            Finding finding = absence_of(component, ownership_, causes_);
            const Ruling ruling =
                finding.level == Level::warning ? joint_ruling(scope_.filters(), component) : Ruling{};
            if (ruling.drops() && was_admitted(component)) {
                finding.level = Level::error;
                finding.message += ", and this change makes the filters drop it";
                finding.where = ruling.where;
            }
            if (is_due || finding.level == Level::error) {
                result_.findings.push_back(std::move(finding));
            }
        }
    }

    const Scope& scope_;
    const Review& review_;
    Result& result_;
    Ownership ownership_;
    Causes causes_;
    Judge judge_;
    ComponentSet blamed_;
    /// Those with a changed source that reports hold.
    ComponentSet changed_;
};

}  // namespace

void check(const Scope& scope, const Review& review, Result& result) {
    Check(scope, review, result).run();
}

}  // namespace covscope::gates
