#include "filters/dotnet/type_filters.hpp"

#include <algorithm>
#include <utility>

#include "filters/dotnet/test_runs.hpp"
#include "filters/dotnet/types.hpp"

namespace covscope::filters::dotnet {
namespace {

bool matches_assembly(const TypeFilter& filter, const PatternSubject& subject) {
    return subject.component.managed && filter.assembly.matches_whole(module_name(subject.component));
}

/// Builds a pattern that works on both assemblies and files. An include matches if it may match some type, and an
/// exclusion only if it matches all types.
Pattern type_pattern(const Entry& entry, const TypeFilter& filter, bool is_include,
                     const std::shared_ptr<TypeIndex>& types) {
    return {entry, [=](const PatternSubject& subject) -> Match {
                if (!matches_assembly(filter, subject)) {
                    return {};
                }
                if (!filter.type || subject.source.empty()) {
                    return {is_include || !filter.type};
                }
                const auto test = [&](const std::string& name) { return filter.type->matches_whole(name); };
                return {is_include ? types->any_may_match(subject, test) : types->all_match(subject, test)};
            }};
}

}  // namespace

std::vector<PatternSet> type_pattern_sets(Search& search, const TypeFilterLists& lists) {
    bool names_types = false;
    const auto compiler = [&](bool is_include) {
        return [&, is_include](const Entry& entry) -> std::optional<Pattern> {
            const auto filter = lists.parse(entry, is_include);
            names_types = names_types || (filter && filter->type);
            return filter ? std::optional(type_pattern(entry, *filter, is_include, search.types())) : std::nullopt;
        };
    };
    std::vector<PatternSet> pattern_sets{
        {.of = PatternSet::Of::components,
         .includes = search.includes(lists.includes, lists.tool, compiler(true)),
         .excludes = search.excludes(lists.excludes, lists.tool, compiler(false)),
         .inclusion = [text = lists.inclusion](const Wanted& wanted) { return text(module_name(wanted.component)); },
         .list_name = lists.list_name}};
    if (names_types) {
        PatternSet files = pattern_sets.front();
        files.of = PatternSet::Of::files;
        files.of_names = true;
        // Do not report an include such as `[Shop]*` here if it matches nothing. The first pattern set, which matches
        // assemblies, already reports it.
        for (Pattern& include : files.includes) {
            include.open_ended = include.open_ended || include.entry.text.ends_with("]*");
        }
        pattern_sets.push_back(std::move(files));
    }
    return pattern_sets;
}

Pattern built_in_assemblies(const Entry& entry, const Regex& names, std::string fix) {
    return built_in_exclusion(
        entry, [names](const Component& component) { return names.matches_whole(module_name(component)); },
        std::move(fix));
}

Pattern attribute_pattern(const Entry& entry, std::string name, const std::shared_ptr<TypeIndex>& index) {
    const auto is_marked = [name = std::move(name)](const DeclaredType& type) {
        return std::ranges::count(type.attributes, name) > 0;
    };
    return {entry, [=](const PatternSubject& subject) {
                const auto& types = index->types_in(subject.source);
                return Match{!types.empty() && std::ranges::all_of(types, is_marked)};
            }};
}

std::string wildcard_regex(std::string_view text) {
    return replace_all(regex_escaped(text), "\\*", ".*");
}

}  // namespace covscope::filters::dotnet
