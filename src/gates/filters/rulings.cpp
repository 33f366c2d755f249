#include "gates/rulings.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "sources/language.hpp"

namespace covscope::gates {
namespace {

/// Among alternatives, the ruling that lets most through holds.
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
    std::map<Stage, Ruling> stages;
    for (const FilterSet* set : sets) {
        Ruling& best = stages[set->stage];
        if (best.kind == Ruling::Kind::admitted) {
            continue;
        }
        if (Ruling ruling = ask(*set); leniency(ruling.kind) > leniency(best.kind)) {
            best = std::move(ruling);
        }
    }
    Ruling joint;
    for (auto& [stage, ruling] : stages) {
        if (ruling.kind == Ruling::Kind::not_applicable) {
            continue;
        }
        if (joint.kind == Ruling::Kind::not_applicable || leniency(ruling.kind) < leniency(joint.kind)) {
            joint = std::move(ruling);
        } else if (ruling.drops()) {
            joint.fix += fmt::format("; then at {}, {}", ruling.where.text(), ruling.fix);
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

Ruling joint_ruling(const FilterSets& sets, const Component& component, const std::string& source,
                    std::string_view function) {
    return across_stages(sets.about(component, {&source, 1}), [&](const FilterSet& set) {
        return set.on_function ? set.on_function(component, source, function) : Ruling{};
    });
}

Marks marks_for(const FilterSets& sets, const Component& component, const std::string& source) {
    Marks marks;
    for (const FilterSet* set : sets.about(component, {&source, 1})) {
        std::ranges::copy_if(set->marks, std::back_inserter(marks), [&](const Mark& mark) {
            return mark.line ? sources::family_of(source) == "Python" : component.managed;
        });
    }
    return marks;
}

}  // namespace covscope::gates
