#include "causes/explain.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "coverage/rulings.hpp"

namespace covscope::causes {
namespace {

using coverage::FileHole;

Cause or_unknown(Cause cause) {
    cause.why = cause.why.empty() ? "unknown" : cause.why;
    return cause;
}

Cause why_no_lines(const ReportFacts& report) {
    if (report.row.format == "empty") {
        return {report.row.path + " is an empty file", "check that the step which writes it finished"};
    }
    if (!report.content->skips.empty()) {
        const Skip& skip = report.content->skips.front();
        return {fmt::format("{} holds only skipped code, such as {} ({})", report.row.path, skip.module, skip.reason),
                "run `covscope filters` to see what the filters admit, and build with symbols"};
    }
    return {report.row.path + " is well formed, but has no line records",
            "check that tests ran on an instrumented build, and run `covscope filters` to see what the filters admit"};
}

Cause why_foreign(const Evidence& evidence, std::size_t report) {
    for (const auto& [file, miss] : evidence.near_misses) {
        if (miss.mention.report == report) {
            return near_miss_cause(file, miss, evidence);
        }
    }
    const auto stray = std::ranges::lower_bound(evidence.unmapped, report, {}, &Mention::report);
    return {fmt::format("{} lists paths such as {}", evidence.reports[report].row.path, stray->record->path),
            "pass this repository's reports, or say where their folders lie with --path-map FROM=TO"};
}

Cause why_unowned(const coverage::Scope& scope, const std::string& path) {
    if (const Component* holder = scope.policy.holder_of(path); holder != nullptr && holder->left_out.contains(path)) {
        return {"it is " + holder->left_out.at(path),
                "add it to " + holder->manifest + ", delete it, or waive its path"};
    }
    for (const Gap& gap : scope.discovery.gaps) {
        if (is_under(path, parent_of(gap.where.path))) {
            return {gap.where.text() + ": " + gap.cause.why, gap.cause.fix};
        }
    }
    return {"no build manifest lists it",
            "add it to one, or declare it in covscope.toml: [[component]] with a name, sources and role"};
}

/// The collector's settings can exclude a function by an attribute or a line pattern. This returns a cause that names
/// the first setting to exclude `function`.
Cause why_marked(const Marks& marks, const std::string& path, const std::string& text,
                 const sources::Function& function) {
    for (const Mark& mark : marks) {
        const auto is_it = [&](const sources::Function& one) { return one.excluded && one.lines == function.lines; };
        if (std::ranges::any_of(sources::outline(path, text, {mark}).functions, is_it)) {
            return {mark.where.text() +
                        (mark.line ? " has a pattern that excludes it" : " excludes its attribute " + mark.attribute),
                    "take that entry out again, or waive the function", mark.attribute};
        }
    }
    return {};
}

}  // namespace

Causes& Explainer::causes() {
    return causes_ ? *causes_ : causes_.emplace(ownership_);
}

void Explainer::explain(coverage::CoverageFacts& facts) {
    const Evidence& evidence = ownership_.scope().evidence;
    for (coverage::UselessReport& report : facts.reports.useless) {
        report.cause =
            report.has_lines ? why_foreign(evidence, report.position) : why_no_lines(evidence.reports[report.position]);
    }
    for (coverage::ComponentFacts& one : facts.components) {
        if (one.is_absent) {
            one.cause = or_unknown(causes().of_component(*one.component));
        }
    }
    std::ranges::for_each(facts.files, [this](coverage::FileFacts& file) { explain(file); });
    // The change does not edit these files. Always explain a file's missing functions, since those causes decide
    // whether there is a finding. Explain a wholly missing file only if the change newly requires its coverage. The
    // other missing files rarely get a finding.
    for (coverage::FileFacts& file : facts.untouched_files) {
        file.is_newly_required ? explain(file) : explain_functions(file);
    }
    if (facts.baseline) {
        std::ranges::for_each(facts.baseline->lost, [this](coverage::LostCode& lost) { explain(lost); });
    }
}

void Explainer::explain(coverage::FileFacts& file) {
    const coverage::Scope& scope = ownership_.scope();
    if (file.hole == FileHole::in_unmeasured_component) {
        file.causes =
            mapped(file.blamed, [this](const Component* one) { return or_unknown(causes().of_component(*one)); });
    } else if (file.hole == FileHole::absent) {
        file.causes = {or_unknown(causes().of_file(*file.blamed.front(), file.path))};
    } else if (file.hole == FileHole::ambiguous) {
        file.causes = {ambiguity_cause(scope.evidence, scope.evidence.ambiguous.at(file.path))};
    } else if (file.hole == FileHole::unowned || file.hole == FileHole::unowned_script) {
        file.causes = {why_unowned(scope, file.path)};
    }
    explain_functions(file);
}

void Explainer::explain_functions(coverage::FileFacts& file) {
    using coverage::FunctionHole;
    const coverage::Scope& scope = ownership_.scope();
    const Component* owner = file.blamed.empty() ? nullptr : file.blamed.front();
    const std::string text = file.function_holes.empty() ? "" : scope.index.tree().read(file.path).value_or("");
    for (FunctionHole& hole : file.function_holes) {
        if (hole.kind == FunctionHole::Kind::absent) {
            hole.cause = or_unknown(causes().of_function(owner, file.path, text, hole.function, hole.is_new));
        } else if (hole.loss == FunctionHole::Loss::filtered) {
            hole.cause = or_unknown(
                why_marked(coverage::marks_for(scope.filters(), *owner, file.path), file.path, text, hole.function));
        }
    }
}

void Explainer::explain(coverage::LostCode& lost) {
    if (lost.function) {
        const std::string text = ownership_.scope().index.tree().read(lost.path).value_or("");
        lost.cause = causes().of_function(lost.owner, lost.path, text, *lost.function, false);
    } else {
        lost.cause = ownership_.is_measured(*lost.owner) ? causes().of_file(*lost.owner, lost.path)
                                                         : causes().of_component(*lost.owner);
    }
    if (lost.cause.why.empty()) {
        lost.cause = {"the filters, the build or the tests that run differ from the baseline's",
                      "compare this job's coverage settings with main's; if that is intended, waive it"};
    }
}

}  // namespace covscope::causes
