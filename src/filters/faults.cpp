#include <algorithm>

#include <fmt/core.h>

#include "covscope/base/paths.hpp"
#include "covscope/base/regex.hpp"
#include "filters/selection.hpp"

namespace covscope::filters {
namespace {

bool matches_anything(const Sieve& sieve, const Pattern& pattern, const Ground& ground) {
    const auto may_match = [&](const Component& component, const std::string& source) {
        const Match match = pattern.try_on({component, source});
        return match.certain || !match.doubt.empty();
    };
    const auto any_file = [&](const Component& component, const Strings& paths) {
        return std::ranges::any_of(paths, [&](const std::string& path) { return may_match(component, path); });
    };
    if (sieve.of == Sieve::Of::components) {
        return std::ranges::any_of(ground.components, [&](const Component& one) { return may_match(one, ""); });
    }
    return std::ranges::any_of(ground.components, [&](const Component& one) { return any_file(one, one.sources); }) ||
           any_file(Component{}, ground.index.tree().files());
}

/// Build output, generated code and other people's code are missing from the tree, yet tools meet them.
bool names_what_git_lacks(const std::string& text) {
    static const Regex words(R"(generat|_pb|proto|mock|version|vendor|third.?party|3rd|extern|node_modules|)"
                             R"(site-packages|(?<![a-z])(gen|g|pb|moc|obj|bin|build|dist|out|target|deps)(?![a-z]))",
                             true);
    return words.search(text);
}

/// Most exclusions guard against what may never be there. One that spells out a file or folder inside a folder of
/// this repository was written for something that has since moved.
bool spells_out_a_path(const Sieve& sieve, const std::string& text, const Tree& tree) {
    static const Regex plain_path(R"(^(?:\./)?([\w-][\w.-]*)(?:/[\w.-]+)+(?:/\*{0,2}|/\*\*/\*)?$)");
    static const Regex test_word("test|spec|fixture|example|bench", true);
    const auto parts = plain_path.groups(text);
    return sieve.of == Sieve::Of::files && parts && !test_word.search(text) &&
           !tree.under(join_path(sieve.folder, (*parts)[1])).empty();
}

Finding dead_pattern(const Selection& selection, const Sieve& sieve, const Pattern& pattern, std::string_view list) {
    return {.rule = Rule::dead_filter,
            .message = fmt::format("the {} {} {} matches no {} of this repository", selection.tool, list,
                                   shown(pattern.entry), sieve.of == Sieve::Of::files ? "file" : "component"),
            .where = pattern.entry.where,
            .cause = "what it named was renamed, moved or removed, or the tool reads it otherwise than was meant",
            .fix = "correct it or delete it"};
}

}  // namespace

Findings faults_of(const Selection& selection, const Ground& ground) {
    Findings findings;
    for (const Sieve& sieve : selection.sieves) {
        const auto review = [&](const Pattern& pattern, bool should_match, std::string_view list) {
            should_match = should_match && !pattern.open_ended &&
                           (sieve.of == Sieve::Of::components || !names_what_git_lacks(pattern.entry.text));
            if (should_match && !matches_anything(sieve, pattern, ground)) {
                findings.push_back(dead_pattern(selection, sieve, pattern, list));
            } else if (pattern.runaway) {
                findings.push_back(finding_for(*pattern.runaway));
            }
        };
        for (const Pattern& pattern : sieve.includes) {
            review(pattern, true, "include");
        }
        for (const Pattern& pattern : sieve.excludes) {
            review(pattern, spells_out_a_path(sieve, pattern.entry.text, ground.index.tree()), "exclusion");
        }
    }
    return findings;
}

}  // namespace covscope::filters
