#include "gates/scope/unowned.hpp"

#include <algorithm>
#include <utility>

#include "base/paths.hpp"
#include "shipping/folders.hpp"
#include "sources/language.hpp"

namespace covscope::gates {

Judgement Unowned::judge(const std::string& path) {
    const bool in_report = scope_.evidence.holds(path);
    if (sources::language_of(path) == nullptr && !in_report) {
        return {Status::not_source, "it is not in a programming language"};
    }
    if (const auto claim = scope_.policy.exemption_of(path)) {
        return exempt(scope_, path, *claim);
    }
    return in_report ? in_a_report() : of_stray_code(path);
}

Judgement Unowned::of_stray_code(const std::string& path) {
    const sources::SourceFacts& facts = scope_.index.facts(path);
    if (facts.code == sources::Code::none) {
        return without_code();
    }
    if (auto judgement = ambiguous(scope_.evidence, path, {})) {
        return std::move(*judgement);
    }
    if (facts.code == sources::Code::maybe && !facts.excluded) {
        return uncertain(path, facts.reason, {});
    }
    if (const std::string doubt(shipping::doubt_by_folder(path));
        !doubt.empty() && sources::family_of(path) == "JavaScript") {
        return uncertain(path, doubt, {});
    }
    Judgement judgement =
        flagged(Status::not_measured, "it has no component and is in no report", Rule::unowned_source,
                path + " changed and holds code, but has no component and is in no report", cause_for(path), {});
    if (const sources::Language& language = *sources::language_of(path);
        language.interpreted && !is_used(language.family)) {
        judgement.status = Status::uncertain;
        judgement.finding->level = Level::warning;
    }
    return judgement;
}

Cause Unowned::cause_for(const std::string& path) const {
    if (const Component* holder = scope_.policy.holder_of(path); holder != nullptr && holder->left_out.contains(path)) {
        return {"it is " + holder->left_out.at(path),
                "add it to " + holder->manifest + ", delete it, or waive its path"};
    }
    for (const Gap& gap : scope_.discovery.gaps) {
        if (is_under(path, parent_of(gap.where.path))) {
            return {gap.where.text() + ": " + gap.cause.why, gap.cause.fix};
        }
    }
    return {"no build manifest lists it",
            "add it to one, or declare it in covscope.toml: [[component]] with a name, sources and role"};
}

bool Unowned::is_used(std::string_view family) {
    if (!families_used_) {
        const auto add = [&](const std::string& path) {
            if (const sources::Language* language = sources::language_of(path)) {
                families_used_->insert(language->family);
            }
        };
        families_used_.emplace();
        for (const Component& component : scope_.discovery.components) {
            if (component.role == Role::shipped) {
                std::ranges::for_each(component.sources, add);
            }
        }
        for (const std::string& path : scope_.evidence.files.paths()) {
            if (scope_.evidence.holds(path)) {
                add(path);
            }
        }
    }
    return families_used_->contains(family);
}

}  // namespace covscope::gates
