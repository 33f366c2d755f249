// The comparison with main's reports, which shows a narrowed filter in any tool.
#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "gates/scope/parts.hpp"
#include "sources/language.hpp"

namespace covscope::gates {
namespace {

double percent_hit(const Measure& measure) {
    return 100.0 * static_cast<double>(measure.lines_hit) / static_cast<double>(measure.lines);
}

Scope with_evidence(const Scope& scope, const Evidence& evidence) {
    return {.policy = scope.policy, .evidence = evidence, .waivers = scope.waivers, .job = scope.job};
}

class MainComparison {
public:
    MainComparison(const Ownership& now, const Review& review, Causes& causes, Result& result)
        : now_(now),
          scope_(now.scope()),
          review_(review),
          causes_(causes),
          result_(result),
          main_scope_(with_evidence(scope_, *review.baseline)),
          main_(main_scope_) {
        for (const ChangedFile& file : review.change) {
            changed_.insert(file.path);
        }
        for (const Finding& finding : result.findings) {
            if (finding.level == Level::error) {
                failed_.insert(finding.where.path);
            }
        }
    }

    void run() {
        for (const Component& component : now_.components()) {
            if (now_.is_due(component)) {
                std::ranges::for_each(component.sources, [&](const std::string& path) { compare(component, path); });
                compare_hits(component);
            }
        }
        if (main_.total().lines > 0 && now_.total().lines > 0) {
            result_.summary.push_back(fmt::format("{:+.1f} points against the baseline, in which they ran {}",
                                                  percent_hit(now_.total()) - percent_hit(main_.total()),
                                                  share_text(main_.total().lines_hit, main_.total().lines, "line")));
        }
    }

private:
    struct Loss {
        Level level = Level::error;
        std::string message;
        Location where;
        std::string name;
        int last_line = 0;
    };

    /// The baseline shows that a file had code. An unchanged file still has, except where each build or
    /// test run decides anew what of it is compiled.
    bool surely_has_code(const Component& owner, const std::string& path) const {
        const sources::SourceFacts& facts = scope_.index.source_facts(path);
        return owner.condition_on(path) == nullptr &&
               (facts.is_certain_on(owner.platforms) ||
                (!changed_.contains(path) && !facts.conditional && !facts.excluded && !sources::is_header(path)));
    }

    void compare(const Component& owner, const std::string& path) {
        if (!review_.baseline->holds(path) || !failed_.insert(path).second) {
            return;
        }
        if (const Mentions& mentions = mentions_of(scope_, path); !mentions.empty()) {
            compare_functions(owner, path, lines_in(mentions));
        } else if (scope_.policy.needs_measuring(owner, path)) {
            add_loss(owner,
                     {.level = surely_has_code(owner, path) ? Level::error : Level::warning,
                      .message = path + " is in the baseline, and in no report now",
                      .where = {path}},
                     now_.is_measured(owner) ? causes_.of_file(owner, path) : causes_.of_component(owner));
        }
    }

    /// Line numbers tell only while the reports are of one text, as when today's lines are a part of the baseline's.
    void compare_functions(const Component& owner, const std::string& path, const Lines& lines) {
        const Lines before = lines_in(review_.baseline->files[path]);
        if (changed_.contains(path) || before.count() == lines.count() || !before.includes(lines) ||
            scope_.policy.foreign_origin(owner, path)) {
            return;
        }
        const std::string text = scope_.index.tree().read(path).value_or("");
        const MeasuredCode is{sources::outline(path, text), lines, owner.platforms};
        const MeasuredCode was{is.outline, before, owner.platforms};
        for (const sources::Function& function : is.outline.functions) {
            if (is.result_of(function) == FunctionResult::not_measured && !was.lacks(function)) {
                add_loss(
                    owner,
                    {.message = fmt::format("{} in {} is in the baseline, and in no report now", function.name, path),
                     .where = {path, function.lines.first},
                     .name = function.name,
                     .last_line = function.lines.last},
                    causes_.of_function(&owner, path, text, function, false));
            }
        }
    }

    void add_loss(const Component& owner, const Loss& loss, Cause cause) {
        if (cause.why == unknown_cause) {
            cause = {"the filters, the build or the tests that run differ from the baseline's",
                     "compare this job's coverage settings with main's; if that is meant, waive it"};
        }
        Waivers& waivers = scope_.waivers;
        const Waiver* waiver = waivers.for_function(loss.where.path, loss.name);
        waiver = waiver != nullptr ? waiver : waivers.for_filter(cause.filter);
        result_.findings.push_back(waived({.rule = Rule::coverage_lost,
                                           .level = loss.level,
                                           .message = loss.message,
                                           .where = loss.where,
                                           .component = owner.name,
                                           .name = loss.name,
                                           .cause = cause.why,
                                           .fix = cause.fix,
                                           .filter = cause.filter,
                                           .last_line = loss.last_line},
                                          waiver != nullptr ? waiver : waivers.for_component(owner)));
    }

    void compare_hits(const Component& component) {
        const Measure& was = main_.measure_of(component);
        const Measure& is = now_.measure_of(component);
        if (was.lines_hit == 0 || is.lines == 0 || scope_.evidence.hides_hits()) {
            return;
        }
        const double drop = percent_hit(was) - percent_hit(is);
        if (is.lines_hit == 0) {
            add_loss(
                component,
                {.message = fmt::format("{} has hits in the baseline, and none now", component.name),
                 .where = {component.manifest}},
                {"no test that executes it ran", "check that its tests ran, and that no filter or skip stops them"});
        } else if (review_.max_drop && drop > *review_.max_drop + 1e-9) {
            result_.findings.push_back(waived(
                {.rule = Rule::coverage_dropped,
                 .message = fmt::format("the coverage of {} fell by {:.2f} points, and at most {} are allowed",
                                        component.name, drop, *review_.max_drop),
                 .where = {component.manifest},
                 .component = component.name,
                 .cause =
                     fmt::format("tests run {}, and in the baseline {}", share_text(is.lines_hit, is.lines, "line"),
                                 share_text(was.lines_hit, was.lines, "line")),
                 .fix = "test the new code, and check that all of its tests still run"},
                scope_.waivers.for_component(component)));
        }
    }

    const Ownership& now_;
    const Scope& scope_;
    const Review& review_;
    Causes& causes_;
    Result& result_;
    Scope main_scope_;
    Ownership main_;
    std::set<std::string_view> changed_;
    /// The files that have an error already, or have been compared.
    std::set<std::string> failed_;
};

}  // namespace

void compare_with_main(const Ownership& ownership, const Review& review, Causes& causes, Result& result) {
    if (review.baseline == nullptr) {
        if (review.max_drop) {
            result.summary.emplace_back("max_drop is not judged, since no --baseline was given");
        }
    } else if (!review.baseline->holds_any_file()) {
        result.findings.push_back({.rule = Rule::no_reports,
                                   .message = "the baseline holds no file of this repository",
                                   .cause = "against an empty baseline, no loss could be found",
                                   .fix = "pass what `covscope release --output lcov=FILE` wrote on main"});
    } else if (ownership.has_evidence()) {
        MainComparison(ownership, review, causes, result).run();
    }
}

MergedReport merged_report(const Scope& scope, const Evidence* baseline) {
    MergedReport merged{.is_partial = scope.job.is_partial() && baseline == nullptr};
    const auto add = [&](const std::string& path, const Evidence& evidence) {
        if (evidence.holds(path)) {
            const Lines lines = lines_in(evidence.files[path]);
            merged.files[path] = lines.within({0, lines.last()});
        }
    };
    for (const std::string& path : scope.evidence.files.paths()) {
        add(path, scope.evidence);
    }
    // Another component's tests may load a little of one that was left out, which must not replace its own results.
    for (const Component& component : scope.discovery.components) {
        if (baseline != nullptr && !scope.job.covers(component)) {
            std::ranges::for_each(component.sources, [&](const std::string& path) { add(path, *baseline); });
        }
    }
    return merged;
}

}  // namespace covscope::gates
