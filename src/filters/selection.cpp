#include "filters/selection.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "covscope/base/lists.hpp"
#include "covscope/base/paths.hpp"

namespace covscope::filters {
namespace {

/// What the sieves did to one subject, or to all the sources of a component.
struct Passage {
    const Pattern* included_by = nullptr;
    bool unaudited = false;
    /// These two are in the order of the selection, since its patterns and sieves lie in vectors.
    std::map<const Sieve*, std::set<const Pattern*>> excluded_by;
    std::map<const Sieve*, Strings> not_included;
    std::optional<Ruling> doubt;

    bool blocked() const { return !excluded_by.empty() || !not_included.empty(); }
};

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

/// The one file, else the folder that holds them all. The sieve's own folder would undo it, so then its children.
std::vector<Wanted> wanted_for(const Sieve& sieve, const Component& component, const Strings& paths, bool whole) {
    if (!whole || sieve.of == Sieve::Of::components) {
        return {{component, paths.front()}};
    }
    std::string_view common = parent_of(paths.front());
    for (const std::string& path : paths) {
        while (!is_under(path, common)) {
            common = parent_of(common);
        }
    }
    if (common != sieve.folder && !common.empty()) {
        return {{component, std::string(common), true}};
    }
    std::vector<Wanted> children;
    for (const std::string& path : paths) {
        std::string child = join_path(common, segments_of(below(path, common)).front());
        if (children.empty() || children.back().path != child) {
            const bool is_folder = child != path;
            children.push_back({component, std::move(child), is_folder});
        }
    }
    return children;
}

std::string addition(const Sieve& sieve, const std::vector<Wanted>& wanted) {
    Strings texts;
    for (const Wanted& one : wanted) {
        texts.push_back(sieve.inclusion(one));
    }
    sort_unique(texts);
    return "add " + listed(texts, 6) + (sieve.list_name.empty() ? "" : " to " + sieve.list_name);
}

Ruling not_included_ruling(const Sieve& sieve) {
    Strings labels;
    for (const Pattern& pattern : sieve.includes) {
        labels.push_back(pattern.label.empty() ? shown(pattern.entry) : pattern.label);
    }
    return {Ruling::Kind::dropped, sieve.where.value_or(sieve.includes.front().entry.where),
            "includes only " + listed(labels)};
}

Ruling excluded_ruling(const Pattern& pattern) {
    return {Ruling::Kind::dropped, pattern.entry.where,
            (pattern.built_in_fix.empty() ? "excludes " : "keeps the built-in exclusion ") + shown(pattern.entry)};
}

/// Names the first obstacle, and gives the fix for them all.
Ruling blocked_ruling(const Passage& passage, const Component& component, bool whole) {
    Ruling ruling = passage.excluded_by.empty() ? not_included_ruling(*passage.not_included.begin()->first)
                                                : excluded_ruling(**passage.excluded_by.begin()->second.begin());
    Strings fixes;
    const auto add_fix = [&](const std::string& fix) {
        if (std::ranges::find(fixes, fix) == fixes.end()) {
            fixes.push_back(fix);
        }
    };
    for (const auto& [sieve, patterns] : passage.excluded_by) {
        for (const Pattern* pattern : patterns) {
            add_fix(pattern->built_in_fix.empty() ? "remove or narrow " + shown(pattern->entry)
                                                  : pattern->built_in_fix);
        }
    }
    for (const auto& [sieve, paths] : passage.not_included) {
        add_fix(addition(*sieve, wanted_for(*sieve, component, paths, whole)));
    }
    ruling.fix = join(fixes, "; ");
    return ruling;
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

    Ruling on_file(const Component& component, const std::string& source) {
        if (!reads(source) || !selection_.sees(component)) {
            return {};
        }
        Passage passage = as_a_whole(component);
        sift(Sieve::Of::files, {component, source}, passage);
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
                  .stage = selection.stage,
                  .components = selection.components,
                  .folder = selection.folder};
    const auto judge = std::make_shared<Judge>(std::move(selection), ground);
    set.on_component = [judge](const Component& component) { return judge->on_component(component); };
    set.on_file = [judge](const Component& component, const std::string& source) {
        return judge->on_file(component, source);
    };
    set.faults = [judge] { return judge->faults(); };
    return set;
}

}  // namespace covscope::filters
