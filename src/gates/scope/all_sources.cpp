#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/parallel.hpp"
#include "gates/scope/freshness.hpp"
#include "gates/scope/parts.hpp"
#include "sources/embedded.hpp"

namespace covscope::gates {
namespace {

struct Source {
    const std::string* path = nullptr;
    /// Reports hold each of its functions, and nothing in them contradicts its text.
    bool is_whole = false;
    std::size_t functions = 0;
};

std::vector<Source> sources_of_measured_components(const Ownership& ownership) {
    std::vector<Source> sources;
    for (const std::string& path : ownership.scope().index.tree().files()) {
        const auto needs_it = [&](const Component* owner) {
            return ownership.is_due(*owner) && ownership.is_measured(*owner) &&
                   (owner->compiles(path) || sources::embeds_code(path));
        };
        if (std::ranges::any_of(ownership.owners_of(path), needs_it)) {
            sources.push_back({&path});
        }
    }
    return sources;
}

/// Most files have nothing wrong, and this finds them on any thread.
void take_first_look(const Scope& scope, Source& source) {
    const Mentions& mentions = scope.evidence.files[*source.path];
    if (mentions.empty()) {
        return;
    }
    const std::string text = scope.index.tree().read(*source.path).value_or("");
    const MeasuredCode code{sources::outline(*source.path, text, {}, sources::Detail::functions), lines_in(mentions)};
    source.functions = code.outline.functions.size();
    source.is_whole = !code.lacks_a_function() && std::ranges::none_of(mentions, [&](const Mention& mention) {
        return contradicts(*mention.record, text, code.outline);
    });
}

/// The judge speaks of a file that changed.
Finding reworded(Finding finding, const Waiver* waiver) {
    const bool is_uncertain = finding.rule == Rule::file_uncertain;
    finding.rule = is_uncertain ? Rule::file_uncertain : Rule::file_absent;
    finding.level = info(finding.rule).level;
    finding.message = finding.where.path + (is_uncertain ? " may hold" : " holds") + " code, but is in no report";
    return waived(std::move(finding), waiver);
}

}  // namespace

void judge_all_sources(const Ownership& ownership, Judge& judge, Result& result) {
    const Scope& scope = ownership.scope();
    std::vector<Source> sources = sources_of_measured_components(ownership);
    for_each_in_parallel(sources.size(), [&](std::size_t i) { take_first_look(scope, sources[i]); });
    std::size_t functions = 0;
    for (const Source& source : sources) {
        const std::string& path = *source.path;
        functions += source.functions;
        const auto is_old = [&](const Mention& mention) { return may_predate(scope, mention, path); };
        if (source.is_whole && std::ranges::none_of(scope.evidence.files[path], is_old)) {
            continue;
        }
        Judgement judgement = judge.judge(path);
        if (judgement.finding) {
            const bool is_held = !mentions_of(scope, path).empty();
            result.findings.push_back(is_held ? *judgement.finding : reworded(*judgement.finding, judgement.waiver));
        }
        append(result.findings, std::move(judgement.on_functions));
        if (judgement.status <= Status::waived || judgement.status == Status::uncertain) {
            result.files.push_back({path, judgement.status, judgement.reason, names_of(ownership.owners_of(path))});
        }
    }
    const auto errors_of = [&](Rule rule) {
        return static_cast<std::size_t>(std::ranges::count_if(
            result.findings, [&](const Finding& one) { return one.rule == rule && one.level == Level::error; }));
    };
    const std::size_t files_absent = errors_of(Rule::file_absent);
    const std::size_t functions_absent = errors_of(Rule::function_not_measured);
    append(result.counts, {{"files", sources.size()},
                           {"files_absent", files_absent},
                           {"functions", functions},
                           {"functions_absent", functions_absent}});
    if (!sources.empty()) {
        result.summary.push_back(fmt::format("absent from those: {} of {}, and {} of {} in the other files",
                                             files_absent, counted(sources.size(), "file"), functions_absent,
                                             counted(functions, "function")));
    }
}

}  // namespace covscope::gates
