#include "gates/filters/functions.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/core.h>

#include "gates/rulings.hpp"
#include "sources/outline.hpp"

namespace covscope::gates {
namespace {

/// The collectors in use that measure the source.
FilterChoice collectors_of(const FilterSets& sets, const Component& component, const std::string& source) {
    FilterChoice found = sets.about(component, {&source, 1});
    std::erase_if(found, [&](const FilterSet* set) {
        return set->stage != Stage::collection || set->on_file(component, source).kind == Ruling::Kind::not_applicable;
    });
    const Use surest = found.empty() ? Use::unknown : (*std::ranges::max_element(found, {}, &FilterSet::use))->use;
    std::erase_if(found,
                  [&](const FilterSet* set) { return set->use < surest || set->on_file(component, source).drops(); });
    return found;
}

/// The first collector's mark, if each of them has one that drops the function.
const Mark* mark_dropping(const FilterChoice& collectors, std::string_view attribute, bool is_local) {
    const Mark* first = nullptr;
    for (const FilterSet* set : collectors) {
        const auto mark = std::ranges::find(set->marks, attribute, &Mark::attribute);
        if (mark == set->marks.end() || (mark->spares_state_machines && !is_local)) {
            return nullptr;
        }
        first = first != nullptr ? first : &*mark;
    }
    return first;
}

struct Dropped {
    const Mark* mark = nullptr;
    std::string component;
    Strings names;
};

using DroppedByMark = std::map<std::tuple<Location, std::string, const Waiver*>, Dropped>;

void add_dropped(const FilterChoice& collectors, const Component& component, const std::string& path,
                 const std::string& text, Waivers& waivers, DroppedByMark& dropped) {
    int outer_end = 0;
    for (const sources::Function& function :
         sources::outline(path, text, collectors.front()->marks, sources::Detail::functions).functions) {
        const bool is_local = function.lines.last <= outer_end;
        outer_end = std::max(outer_end, function.lines.last);
        // A lambda keeps its lines, as those of the statement around it.
        const std::string_view attribute = function.excluded || function.name.ends_with("<lambda>")
                                               ? ""
                                               : sources::attribute_from_compiler(function, text);
        if (const Mark* mark = attribute.empty() ? nullptr : mark_dropping(collectors, attribute, is_local)) {
            const Waiver* waiver = waivers.for_function(path, function.name);
            waiver = waiver != nullptr ? waiver : waivers.for_filter(mark->attribute);
            Dropped& group =
                dropped[{mark->where, mark->attribute, waiver != nullptr ? waiver : waivers.for_component(component)}];
            group.component = group.mark == nullptr || group.component == component.name ? component.name : "";
            group.mark = mark;
            group.names.push_back(function.name);
        }
    }
}

}  // namespace

Findings filtered_functions(const FilterSets& sets, shipping::Policy& policy, const Job& job, Waivers& waivers) {
    DroppedByMark dropped;
    const bool has_marks = std::ranges::any_of(sets.all(), [](const FilterSet& set) { return !set.marks.empty(); });
    for (const Component& component : policy.discovery().components) {
        if (!has_marks || !component.required || !component.managed || !job.selects(component)) {
            continue;
        }
        for (const std::string& path : component.sources) {
            const FilterChoice collectors = collectors_of(sets, component, path);
            if (!collectors.empty() && !collectors.front()->marks.empty() && !policy.foreign_origin(component, path)) {
                add_dropped(collectors, component, path, policy.index().tree().read(path).value_or(""), waivers,
                            dropped);
            }
        }
    }
    Findings findings;
    for (const auto& [key, group] : dropped) {
        const Cause cause = cause_of_implied_mark(*group.mark);
        findings.push_back(waived({.rule = Rule::function_filtered,
                                   .message = fmt::format("the coverage filters drop {}: {}",
                                                          counted(group.names.size(), "function"), listed(group.names)),
                                   .where = group.mark->where,
                                   .component = group.component,
                                   .name = group.names.front(),
                                   .cause = cause.why,
                                   .fix = cause.fix,
                                   .filter = cause.filter},
                                  std::get<const Waiver*>(key)));
    }
    return findings;
}

}  // namespace covscope::gates
