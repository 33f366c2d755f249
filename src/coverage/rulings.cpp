#include "coverage/rulings.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "sources/language.hpp"
#include "sources/outline.hpp"

namespace covscope::coverage {
namespace {

/// Ranks a filter set's decision (its ruling) by how much code it lets through. If several test runs use different
/// filters, the most lenient ruling wins, since their reports are merged.
int leniency(Ruling::Kind kind) {
    switch (kind) {
        case Ruling::Kind::not_applicable:
            return 0;
        case Ruling::Kind::dropped:
            return 1;
        case Ruling::Kind::uncertain:
            return 2;
        case Ruling::Kind::admitted:
            return 3;
    }
    return 0;
}

template <typename Ask>
Ruling across_stages(const FilterChoice& sets, Ask ask) {
    std::map<Stage, std::pair<Use, Ruling>> stages;
    for (const FilterSet* set : sets) {
        auto& [use, best] = stages[set->stage];
        if (set->use < use || (set->use == use && best.kind == Ruling::Kind::admitted)) {
            continue;
        }
        Ruling ruling = ask(*set);
        // Prefer the set that is most certain to be in use, and then the most lenient ruling. On a tie, prefer the
        // ruling that points to a misspelt include pattern.
        if (ruling.kind != Ruling::Kind::not_applicable &&
            (set->use > use ||
             std::pair(leniency(ruling.kind), ruling.is_typo) > std::pair(leniency(best.kind), best.is_typo))) {
            best = std::move(ruling);
            use = set->use;
        }
    }
    Ruling joint;
    for (auto& [stage, decided] : stages) {
        Ruling& ruling = decided.second;
        if (ruling.kind == Ruling::Kind::not_applicable) {
            continue;
        }
        if (joint.kind == Ruling::Kind::not_applicable || leniency(ruling.kind) < leniency(joint.kind)) {
            joint = std::move(ruling);
        } else if (ruling.drops()) {
            joint.fix += fmt::format("; then at {}, {}", ruling.where.text(), ruling.fix);
            append(joint.exclusions, ruling.exclusions);
        }
    }
    return joint;
}

}  // namespace

Ruling joint_ruling(const FilterChoice& sets, const Component& component) {
    return across_stages(sets, [&](const FilterSet& set) { return set.on_component(component); });
}

Ruling joint_ruling(const FilterChoice& sets, const Component& component, const std::string& source) {
    return across_stages(sets, [&](const FilterSet& set) { return set.on_file(component, source); });
}

Ruling joint_ruling(const FilterSets& sets, const Component& component) {
    return joint_ruling(sets.about(component, component.sources), component);
}

Ruling joint_ruling(const FilterSets& sets, const Component& component, const std::string& source) {
    return joint_ruling(sets.about(component, {&source, 1}), component, source);
}

Cause cause_of_implied_mark(const Mark& mark) {
    const char* bearers =
        mark.attribute != sources::compiler_generated_attribute
            ? "each ref struct, and on the constructors of a type with required members"
        : mark.spares_state_machines
            ? "local functions and lambdas; coverlet 10 keeps async methods, which older versions drop too"
            : "the bodies of async methods, iterators, lambdas and local functions; coverlet 10 keeps async methods "
              "and iterators, which older versions drop too";
    return {fmt::format("{} excludes {}Attribute, which the compiler puts on {}", mark.where.text(), mark.attribute,
                        bearers),
            fmt::format("take {}Attribute out of that list", mark.attribute), mark.attribute + "Attribute"};
}

std::optional<Cause> dropped_by_implied_mark(const Marks& marks, const std::string& text,
                                             const sources::Function& function) {
    const std::string_view attribute = marks.empty() ? "" : sources::attribute_from_compiler(function, text);
    const auto mark = std::ranges::find(marks, attribute, &Mark::attribute);
    return attribute.empty() || mark == marks.end() ? std::nullopt : std::optional(cause_of_implied_mark(*mark));
}

std::optional<Cause> dropped_by_filter(const FilterSets& sets, const Component& component, const std::string& source,
                                       const std::string& text, const sources::Function& function) {
    const Ruling ruling = across_stages(sets.about(component, {&source, 1}), [&](const FilterSet& set) {
        return set.on_function ? set.on_function(component, source, function.name) : Ruling{};
    });
    // The file is in a report. Filters that drop the whole file cannot have produced that report, so do not blame them
    // for the missing function.
    if (ruling.drops() && !joint_ruling(sets, component, source).drops()) {
        return ruling.cause();
    }
    return dropped_by_implied_mark(marks_for(sets, component, source), text, function);
}

Marks marks_for(const FilterSets& sets, const Component& component, const std::string& source) {
    Marks marks;
    for (const FilterSet* set : sets.about(component, {&source, 1})) {
        std::ranges::copy_if(set->marks, std::back_inserter(marks), [&](const Mark& mark) {
            return mark.line
                       ? mark.is_annotation || sources::has_trait(source, sources::Trait::excludes_lines_by_pattern)
                       : component.managed;
        });
    }
    return marks;
}

}  // namespace covscope::coverage
