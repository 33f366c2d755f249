#include "filters/selection.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "filters/passage.hpp"

namespace covscope::filters {
namespace {

Ruling doubtful(const Pattern& pattern, const Match& match) {
    return {Ruling::Kind::uncertain, pattern.entry.where,
            fmt::format("has {}, which {}", shown(pattern.entry), match.doubt),
            match.remedy.empty() ? "rewrite it so that it means one thing" : std::string(match.remedy)};
}

void try_includes(const Sieve& sieve, const Subject& subject, Passage& passage) {
    std::optional<Ruling> doubt;
    for (const Pattern& pattern : sieve.includes) {
        const Match match = pattern.try_on(subject);
        if (match.certain) {
            passage.included_by = &pattern;
            passage.unaudited = passage.unaudited || pattern.unaudited;
            return;
        }
        if (!doubt && !match.doubt.empty()) {
            doubt = doubtful(pattern, match);
        }
    }
    if (doubt) {
        passage.doubt = std::move(doubt);
    } else if (!sieve.includes.empty()) {
        passage.not_included[&sieve].push_back(subject.source);
    }
}

void try_excludes(const Sieve& sieve, const Subject& subject, Passage& passage) {
    for (const Pattern& pattern : sieve.excludes) {
        if (const Match match = pattern.try_on(subject); match.certain) {
            passage.excluded_by[&sieve].insert(&pattern);
        } else if (!passage.doubt && !match.doubt.empty()) {
            passage.doubt = doubtful(pattern, match);
        }
    }
}

void add_obstacles(Passage& all, const Passage& one) {
    for (const auto& [sieve, patterns] : one.excluded_by) {
        all.excluded_by[sieve].insert(patterns.begin(), patterns.end());
    }
    for (const auto& [sieve, paths] : one.not_included) {
        all.not_included[sieve].push_back(paths.front());
    }
}

bool has_own_patterns(const Sieve& sieve) {
    return !sieve.includes.empty() || std::ranges::count(sieve.excludes, "", &Pattern::built_in_fix) > 0;
}

class Judge {
public:
    Judge(Selection selection, std::shared_ptr<Ground> ground)
        : selection_(std::move(selection)),
          ground_(std::move(ground)),
          has_filter_(selection_.has_idle_filter || std::ranges::any_of(selection_.sieves, has_own_patterns)) {}

    Findings faults() const { return faults_of(selection_, *ground_); }

    Ruling on_file(const Component& component, const std::string& source, std::string_view function = {}) {
        if (!reads(source) || !selection_.sees(component)) {
            return {};
        }
        Passage passage = as_a_whole(component);
        sift(Sieve::Of::files, {component, source, function}, passage);
        return ruling_for(passage, component, false);
    }

    /// A component is dropped as a whole, or when no source that may hold code is left.
    Ruling on_component(const Component& component) {
        if (!applies_to(component)) {
            return {};
        }
        Passage all = as_a_whole(component);
        std::optional<Passage> in_doubt;
        Passage lost;
        for (const std::string& source : component.sources) {
            if (ground_->index.source_facts(source).code == sources::Code::none) {
                continue;
            }
            Passage one;
            if (reads(source)) {
                sift(Sieve::Of::files, {component, source}, one);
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

    void sift(Sieve::Of of, const Subject& subject, Passage& passage) const {
        for (const Sieve& sieve : selection_.sieves) {
            if (sieve.of == of) {
                try_includes(sieve, subject, passage);
                try_excludes(sieve, subject, passage);
            }
        }
    }

    /// Kept, since it is asked for again with each source.
    const Passage& as_a_whole(const Component& component) {
        const auto [place, is_new] = wholes_.try_emplace(component.key());
        if (is_new) {
            sift(Sieve::Of::components, {component, ""}, place->second);
        }
        return place->second;
    }

    Ruling ruling_for(const Passage& passage, const Component& component, bool whole) const {
        if (passage.blocked() || passage.doubt) {
            if (selection_.measured_anyway(component)) {
                return {};
            }
            return passage.doubt && !passage.blocked() ? *passage.doubt : blocked_ruling(passage, component, whole);
        }
        if (!selection_.unknown.empty()) {
            const Entry& option = selection_.unknown.front();
            return {Ruling::Kind::uncertain, option.where, "has " + shown(option) + ", which covscope does not model",
                    std::string(judge_reports_instead)};
        }
        if (passage.unaudited || !has_filter_) {
            return {};
        }
        if (const Pattern* pattern = passage.included_by) {
            return {Ruling::Kind::admitted, pattern->entry.where, "includes " + shown(pattern->entry)};
        }
        return {Ruling::Kind::admitted, selection_.where, "does not exclude it"};
    }

    Selection selection_;
    std::shared_ptr<Ground> ground_;
    bool has_filter_;
    std::map<std::string, Passage> wholes_;
};

}  // namespace

Match Pattern::try_on(const Subject& subject) const {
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
    return {
        .entry = entry, .test = [](const Subject&) { return Match{}; }, .label = std::move(label), .open_ended = true};
}

Pattern built_in_exclusion(Entry entry, std::function<bool(const Component&)> matches, std::string fix) {
    return {
        .entry = std::move(entry),
        .test = [matches = std::move(matches)](const Subject& subject) { return Match{matches(subject.component)}; },
        .built_in_fix = std::move(fix)};
}

Pattern unless(Pattern pattern, Patterns exceptions) {
    pattern.test = [test = std::move(pattern.test), exceptions = std::move(exceptions)](const Subject& subject) {
        const auto takes_it_back = [&](const Pattern& exception) { return exception.test(subject).certain; };
        return Match{test(subject).certain && std::ranges::none_of(exceptions, takes_it_back)};
    };
    return pattern;
}

FilterSet filter_set_of(Selection selection, const std::shared_ptr<Ground>& ground) {
    FilterSet set{.tool = selection.tool,
                  .where = selection.where,
                  .marks = selection.marks,
                  .stage = selection.stage,
                  .components = selection.components,
                  .folder = selection.folder};
    const auto judge = std::make_shared<Judge>(std::move(selection), ground);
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
