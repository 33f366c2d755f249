#include "filters/passage.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::filters {
namespace {

/// The one file, else the folder that holds them all. The sieve's own folder would undo it, so then its children.
std::vector<Wanted> wanted_for(const Sieve& sieve, const Component& component, const Strings& paths, bool whole) {
    if (!whole || sieve.of == Sieve::Of::components) {
        return {{component, paths.front()}};
    }
    std::string_view common = parent_of(paths.front());
    for (const std::string& path : paths) {
        common = folder_holding(path, common);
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

}  // namespace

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
            if (pattern->built_in_fix.empty()) {
                ruling.exclusions.emplace_back(trim(shown(pattern->entry)));
            }
        }
    }
    for (const auto& [sieve, paths] : passage.not_included) {
        add_fix(addition(*sieve, wanted_for(*sieve, component, paths, whole)));
    }
    ruling.fix = join(fixes, "; ");
    return ruling;
}

}  // namespace covscope::filters
