#include "filters/selection.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "filters/pattern_hits.hpp"

namespace covscope::filters {
namespace {

Ruling doubtful(const Pattern& pattern, const Match& match) {
    return {Ruling::Kind::uncertain, pattern.entry.where,
            fmt::format("has {}, which {}", scripts::shown(pattern.entry), match.doubt),
            match.remedy.empty() ? "rewrite it so that it means one thing" : std::string(match.remedy)};
}

void try_includes(const PatternSet& pattern_set, const PatternSubject& subject, PatternHits& hits) {
    std::optional<Ruling> doubt;
    for (const Pattern& pattern : pattern_set.includes) {
        const Match match = pattern.try_on(subject);
        if (match.certain) {
            hits.included_by = &pattern;
            hits.unaudited = hits.unaudited || pattern.unaudited;
            return;
        }
        if (!doubt && !match.doubt.empty()) {
            doubt = doubtful(pattern, match);
        }
    }
    if (doubt) {
        hits.doubt = std::move(doubt);
    } else if (!pattern_set.includes.empty()) {
        hits.not_included[&pattern_set].push_back(subject.source);
    }
}

void try_excludes(const PatternSet& pattern_set, const PatternSubject& subject, PatternHits& hits) {
    for (const Pattern& pattern : pattern_set.excludes) {
        if (const Match match = pattern.try_on(subject); match.certain) {
            hits.excluded_by[&pattern_set].insert(&pattern);
        } else if (!hits.doubt && !match.doubt.empty()) {
            hits.doubt = doubtful(pattern, match);
        }
    }
}

void add_obstacles(PatternHits& all, const PatternHits& one) {
    for (const auto& [pattern_set, patterns] : one.excluded_by) {
        all.excluded_by[pattern_set].insert(patterns.begin(), patterns.end());
    }
    for (const auto& [pattern_set, paths] : one.not_included) {
        all.not_included[pattern_set].push_back(paths.front());
    }
}

bool has_own_patterns(const PatternSet& pattern_set) {
    return !pattern_set.includes.empty() || std::ranges::count(pattern_set.excludes, "", &Pattern::built_in_fix) > 0;
}

class SelectionJudge {
public:
    SelectionJudge(ToolSelection selection, std::shared_ptr<AuditedCode> audited)
        : selection_(std::move(selection)),
          audited_(std::move(audited)),
          has_filter_(selection_.has_idle_filter || std::ranges::any_of(selection_.pattern_sets, has_own_patterns)) {}

    Findings faults() const { return faults_of(selection_, *audited_); }

    Ruling on_file(const Component& component, const std::string& source, std::string_view function = {}) {
        if (!reads(source) || !selection_.sees(component)) {
            return {};
        }
        PatternHits hits = as_a_whole(component);
        apply_patterns(PatternSet::Of::files, {component, source, function}, hits);
        return ruling_for(hits, component, false);
    }

    /// A component is dropped if a component pattern drops it, or if file patterns drop every source that may hold
    /// code.
    Ruling on_component(const Component& component) {
        if (!applies_to(component)) {
            return {};
        }
        PatternHits all = as_a_whole(component);
        std::optional<PatternHits> in_doubt;
        PatternHits lost;
        for (const std::string& source : component.sources) {
            if (audited_->index.source_facts(source).code == sources::Code::none) {
                continue;
            }
            PatternHits one;
            if (reads(source)) {
                apply_patterns(PatternSet::Of::files, {component, source}, one);
            }
            if (one.blocked()) {
                add_obstacles(lost, one);
            } else if (one.doubt) {
                in_doubt = std::move(one);
            } else {
                all.included_by = all.included_by != nullptr ? all.included_by : one.included_by;
                all.unaudited = all.unaudited || one.unaudited;
                return ruling_for(all, component, true);
            }
        }
        if (in_doubt) {
            all.doubt = in_doubt->doubt;
        } else {
            all.excluded_by.merge(lost.excluded_by);
            all.not_included.merge(lost.not_included);
        }
        return ruling_for(all, component, true);
    }

private:
    bool reads(const std::string& source) const {
        return is_under(source, selection_.folder) && selection_.reads(source);
    }

    bool applies_to(const Component& component) const {
        return selection_.sees(component) &&
               std::ranges::any_of(component.sources, [this](const std::string& source) { return reads(source); });
    }

    void apply_patterns(PatternSet::Of of, const PatternSubject& subject, PatternHits& hits) const {
        for (const PatternSet& pattern_set : selection_.pattern_sets) {
            if (pattern_set.of == of) {
                try_includes(pattern_set, subject, hits);
                try_excludes(pattern_set, subject, hits);
            }
        }
    }

    /// Tries the component patterns, but not the file patterns, on this component. The result is cached, since each of
    /// the component's sources needs it again.
    const PatternHits& as_a_whole(const Component& component) {
        const auto [place, is_new] = wholes_.try_emplace(component.key());
        if (is_new) {
            apply_patterns(PatternSet::Of::components, {component, ""}, place->second);
        }
        return place->second;
    }

    /// If an include pattern looks like a misspelling of the component's name or folder, rewrites the ruling to give
    /// that include as the cause.
    Ruling with_typo(Ruling ruling, const PatternHits& hits, const Component& component) {
        for (const auto& [pattern_set, paths] : hits.not_included) {
            for (const Pattern& include : pattern_set->includes) {
                const Strings& meant = cached(misspelt_, &include, [&, owner = pattern_set] {
                    return keys_misspelt_by(include, *owner, selection_, *audited_);
                });
                if (hits.excluded_by.empty() && has(meant, component.key())) {
                    ruling.where = include.entry.where;
                    ruling.why = fmt::format("includes {}, which matches nothing", scripts::shown(include.entry));
                    ruling.fix = "correct that entry, or " + ruling.fix;
                    ruling.is_typo = true;
                    return ruling;
                }
            }
        }
        return ruling;
    }

    Ruling ruling_for(const PatternHits& hits, const Component& component, bool whole) {
        if (hits.blocked() || hits.doubt) {
            if (selection_.measured_anyway(component)) {
                return {};
            }
            if (hits.doubt && !hits.blocked()) {
                return *hits.doubt;
            }
            Ruling ruling = blocked_ruling(hits, component, whole);
            return whole ? with_typo(std::move(ruling), hits, component) : ruling;
        }
        if (!selection_.unknown.empty()) {
            const Entry& option = selection_.unknown.front();
            return {Ruling::Kind::uncertain, option.where,
                    "has " + scripts::shown(option) + ", which covscope does not model",
                    std::string(judge_reports_instead)};
        }
        if (hits.unaudited || !has_filter_) {
            return {};
        }
        if (const Pattern* pattern = hits.included_by) {
            return {Ruling::Kind::admitted, pattern->entry.where, "includes " + scripts::shown(pattern->entry)};
        }
        return {Ruling::Kind::admitted, selection_.where, "does not exclude it"};
    }

    ToolSelection selection_;
    std::shared_ptr<AuditedCode> audited_;
    bool has_filter_;
    std::map<std::string, PatternHits> wholes_;
    /// Caches the result of `keys_misspelt_by` for each include pattern.
    std::map<const Pattern*, Strings> misspelt_;
};

}  // namespace

Match Pattern::try_on(const PatternSubject& subject) const {
    if (!runaway) {
        try {
            Match match = test(subject);
            has_matched = has_matched || match.is_possible();
            return match;
        } catch (const Error& error) {
            runaway = error;
        }
    }
    return {.doubt = "ran past the limit for regular expressions"};
}

Pattern include_of_nothing(const Entry& entry, std::string label) {
    return {.entry = entry,
            .test = [](const PatternSubject&) { return Match{}; },
            .label = std::move(label),
            .open_ended = true};
}

Pattern built_in_exclusion(Entry entry, std::function<bool(const Component&)> matches, std::string fix) {
    return {.entry = std::move(entry),
            .test = [matches = std::move(matches)](
                        const PatternSubject& subject) { return Match{matches(subject.component)}; },
            .built_in_fix = std::move(fix)};
}

Pattern unless(Pattern pattern, Patterns exceptions) {
    pattern.test = [test = std::move(pattern.test), exceptions = std::move(exceptions)](const PatternSubject& subject) {
        const auto takes_it_back = [&](const Pattern& exception) { return exception.test(subject).certain; };
        return Match{test(subject).certain && std::ranges::none_of(exceptions, takes_it_back)};
    };
    return pattern;
}

FilterSet filter_set_of(ToolSelection selection, const std::shared_ptr<AuditedCode>& audited) {
    FilterSet set{.tool = selection.tool,
                  .where = selection.where,
                  .marks = selection.marks,
                  .stage = selection.stage,
                  .components = selection.components,
                  .folder = selection.folder};
    const auto judge = std::make_shared<SelectionJudge>(std::move(selection), audited);
    set.on_component = [judge](const Component& component) { return judge->on_component(component); };
    set.on_file = [judge](const Component& component, const std::string& source) {
        return judge->on_file(component, source);
    };
    set.on_function = [judge](const Component& component, const std::string& source, std::string_view function) {
        return judge->on_file(component, source, function);
    };
    set.faults = [judge] { return judge->faults(); };
    return set;
}

}  // namespace covscope::filters
