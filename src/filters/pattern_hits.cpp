#include "filters/pattern_hits.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::filters {
namespace {

/// Chooses the paths that a fix suggests adding to an include list. For one dropped file, that is the file. For a whole
/// component, it is the common folder of the dropped files. If that folder is the filter's root, it would admit
/// everything, so the fix names the paths one level down instead: `src` for `src/cart/a.c`.
std::vector<Wanted> wanted_for(const PatternSet& pattern_set, const Component& component, const Strings& paths,
                               bool whole) {
    if (!whole || pattern_set.of == PatternSet::Of::components) {
        return {{component, paths.front()}};
    }
    std::string_view common = parent_of(paths.front());
    for (const std::string& path : paths) {
        common = folder_holding(path, common);
    }
    if (common != pattern_set.folder && !common.empty()) {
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

std::string addition(const PatternSet& pattern_set, const std::vector<Wanted>& wanted) {
    Strings texts;
    for (const Wanted& one : wanted) {
        texts.push_back(pattern_set.inclusion(one));
    }
    sort_unique(texts);
    return "add " + listed(texts, 6) + (pattern_set.list_name.empty() ? "" : " to " + pattern_set.list_name);
}

Ruling not_included_ruling(const PatternSet& pattern_set) {
    Strings labels;
    for (const Pattern& pattern : pattern_set.includes) {
        labels.push_back(pattern.label.empty() ? scripts::shown(pattern.entry) : pattern.label);
    }
    return {Ruling::Kind::dropped, pattern_set.where.value_or(pattern_set.includes.front().entry.where),
            "includes only " + listed(labels)};
}

Ruling excluded_ruling(const Pattern& pattern) {
    return {
        Ruling::Kind::dropped, pattern.entry.where,
        (pattern.built_in_fix.empty() ? "excludes " : "keeps the built-in exclusion ") + scripts::shown(pattern.entry)};
}

}  // namespace

Ruling blocked_ruling(const PatternHits& hits, const Component& component, bool whole) {
    Ruling ruling = hits.excluded_by.empty() ? not_included_ruling(*hits.not_included.begin()->first)
                                             : excluded_ruling(**hits.excluded_by.begin()->second.begin());
    Strings fixes;
    const auto add_fix = [&](const std::string& fix) {
        if (std::ranges::find(fixes, fix) == fixes.end()) {
            fixes.push_back(fix);
        }
    };
    for (const auto& [pattern_set, patterns] : hits.excluded_by) {
        for (const Pattern* pattern : patterns) {
            add_fix(pattern->built_in_fix.empty() ? "remove or narrow " + scripts::shown(pattern->entry)
                                                  : pattern->built_in_fix);
            if (pattern->built_in_fix.empty()) {
                ruling.exclusions.emplace_back(trim(scripts::shown(pattern->entry)));
            }
        }
    }
    for (const auto& [pattern_set, paths] : hits.not_included) {
        add_fix(addition(*pattern_set, wanted_for(*pattern_set, component, paths, whole)));
    }
    ruling.fix = join(fixes, "; ");
    return ruling;
}

}  // namespace covscope::filters
