#include <algorithm>
#include <map>
#include <span>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "filters/selection.hpp"
#include "shipping/folders.hpp"

namespace covscope::filters {
namespace {

bool matches_anything(const ToolSelection& selection, const PatternSet& pattern_set, const Pattern& pattern,
                      const AuditedCode& audited) {
    const auto may_match = [&](const Component& component, const std::string& source) {
        return pattern.try_on({component, source}).is_possible();
    };
    if (pattern_set.of == PatternSet::Of::components) {
        return std::ranges::any_of(audited.components, [&](const Component& one) { return may_match(one, ""); });
    }
    const auto any_file = [&](const Component& component, std::span<const std::string> paths) {
        return std::ranges::any_of(paths, [&](const std::string& path) { return may_match(component, path); });
    };
    if (pattern_set.of_names) {
        return std::ranges::any_of(audited.components,
                                   [&](const Component& one) { return any_file(one, one.sources); });
    }
    const bool climbs = contains(replace_all(pattern.entry.text, "\\", ""), "../");
    return any_file({}, audited.index.tree().under(climbs ? "" : selection.folder));
}

/// Whether an exclusion names a specific path of this repository, such as `src/old/**`, and not a kind of file, such as
/// `src/*.g.cs`. A leading wildcard, as in `**/old/**`, is accepted if the name after it exists in the repository.
bool spells_out_a_path(const PatternSet& pattern_set, const std::string& text, const Tree& tree) {
    static const Regex plain_path(R"(^!?(?:\./)?(\*+/|\.\*/)?(\w[\w.-]*)((?:/[\w.-]+)*)(?:/\*{0,2}|/\*\*/\*|/\.\*)?$)");
    const auto parts = plain_path.groups(replace_all(text, "\\.", "."));
    if (!parts) {
        return false;
    }
    const std::string first = join_path(pattern_set.folder, (*parts)[2]);
    const bool is_one_file = (*parts)[3].empty() && contains((*parts)[2], ".");
    return tree.has(first) || !tree.under(first).empty() || ((*parts)[1].empty() && !is_one_file);
}

/// Whether an exclusion is meant for an assembly of this repository, and not for a third party's. That is assumed if
/// the excluded name is a project's name, or starts with the same word as one: `Shop.Old` counts if there is a project
/// `Shop.Core`.
bool spells_out_a_component(const std::string& text, const Components& components) {
    static const Regex plain_name(R"(^-?(?:\^?\.\*|\[)?(\w[\w.-]*?)(?:\.dll\$?|\.\*|\]\*)?$)");
    const auto parts = plain_name.groups(replace_all(text, "\\.", "."));
    if (!parts) {
        return false;
    }
    const std::string name = lower((*parts)[1]);
    const std::string family = name.substr(0, name.find('.') + 1);
    const bool has_family = !one_of(family, {"", "microsoft.", "system."});
    return std::ranges::any_of(components, [&](const Component& one) {
        return iequals(one.name, name) || iequals(stem_of(one.manifest), name) ||
               (has_family && lower(one.name).starts_with(family));
    });
}

/// Whether to report this exclusion if it matches nothing. Most exclusions are not reported, since they are precautions
/// against files that may never exist.
bool should_exclude_something(const PatternSet& pattern_set, const Pattern& pattern, const AuditedCode& audited) {
    const std::string& text = pattern.entry.text;
    if (pattern_set.of_names || !pattern.built_in_fix.empty() || shipping::is_usual_exclusion(text)) {
        return false;
    }
    // An exclusion that names a git submodule cannot be checked, since the submodule's files are not in the tree.
    static const Regex submodule(R"((?m)^\s*path\s*=\s*(.*\S))");
    for (const Strings& found : submodule.all(audited.index.tree().read(".gitmodules").value_or(""))) {
        if (contains(join_path(pattern_set.folder, text), found[1])) {
            return false;
        }
    }
    return pattern_set.of == PatternSet::Of::files ? spells_out_a_path(pattern_set, text, audited.index.tree())
                                                   : spells_out_a_component(text, audited.components);
}

Finding dead_pattern(const ToolSelection& selection, const Pattern& pattern, std::string_view list) {
    return {.rule = Rule::dead_filter,
            .message = fmt::format("the {} {} {} matches nothing in this repository", selection.tool, list,
                                   scripts::shown(pattern.entry)),
            .where = pattern.entry.where,
            .cause = "what it named was renamed, moved or removed, or the tool does not read it as intended",
            .fix = "correct it or delete it"};
}

/// Keeps only the word characters, in lower case. A name or path can then be compared with a pattern, whatever
/// wildcards and separators the tool uses.
std::string letters_and_digits(std::string_view text) {
    std::string letters = lower(text);
    std::erase_if(letters, [](char c) { return !is_word(c); });
    return letters;
}

}  // namespace

Strings keys_misspelt_by(const Pattern& include, const PatternSet& pattern_set, const ToolSelection& selection,
                         const AuditedCode& audited) {
    if (include.open_ended || include.has_matched || matches_anything(selection, pattern_set, include, audited)) {
        return {};
    }
    std::map<std::string, Strings> keys;
    for (const Component& one : audited.components) {
        keys[letters_and_digits(one.name)].push_back(one.key());
        keys[letters_and_digits(below(parent_of(one.manifest), pattern_set.folder))].push_back(one.key());
    }
    keys.erase("");
    const Strings spellings = mapped(keys, [](const auto& entry) { return entry.first; });
    return value_at(keys, nearest(letters_and_digits(include.entry.text), spellings).value_or(""));
}

Findings faults_of(const ToolSelection& selection, const AuditedCode& audited) {
    Findings findings;
    for (const PatternSet& pattern_set : selection.pattern_sets) {
        const auto review = [&](const Pattern& pattern, bool should_match, std::string_view list) {
            if (should_match && !pattern.open_ended && !pattern.has_matched &&
                !matches_anything(selection, pattern_set, pattern, audited)) {
                findings.push_back(dead_pattern(selection, pattern, list));
            } else if (pattern.runaway) {
                findings.push_back(finding_for(*pattern.runaway));
            }
        };
        for (const Pattern& pattern : pattern_set.includes) {
            review(pattern,
                   pattern_set.of == PatternSet::Of::components || !shipping::names_what_git_lacks(pattern.entry.text),
                   "include");
        }
        for (const Pattern& pattern : pattern_set.excludes) {
            review(pattern, should_exclude_something(pattern_set, pattern, audited), "exclusion");
        }
    }
    return findings;
}

}  // namespace covscope::filters
