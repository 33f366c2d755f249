#include "coverage/inventory.hpp"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "base/parallel.hpp"
#include "coverage/rulings.hpp"

namespace covscope::coverage {
namespace {

FunctionList functions_in(const Tree& tree, const std::string& path) {
    FunctionList list;
    int outer_end = 0;
    for (sources::Function& function :
         sources::outline(path, tree.read(path).value_or(""), {}, sources::Detail::functions).functions) {
        list.outermost += function.lines.last > outer_end ? 1 : 0;
        outer_end = std::max(outer_end, function.lines.last);
        list.names.push_back(std::move(function.name));
    }
    std::ranges::sort(list.names);
    return list;
}

}  // namespace

const Component* Inventory::component_of(const Subject& subject) const {
    const auto key_of = [](const Component& one) { return std::tie(one.manifest, one.name); };
    const auto key = std::tie(subject.manifest, subject.component);
    const auto found = std::ranges::lower_bound(components(), key, {}, key_of);
    return found != components().end() && key_of(*found) == key ? &*found : nullptr;
}

Strings Inventory::entries_dropping(const Subject& subject) const {
    const Component* component = component_of(subject);
    if (component == nullptr || !component->required) {
        return {};
    }
    if (subject.kind == Subject::Kind::component) {
        return std::ranges::any_of(component->sources, is_held_)
                   ? Strings{}
                   : joint_ruling(snapshot_.filters(), *component).exclusions;
    }
    return subject.kind != Subject::Kind::path || is_held_(subject.path)
               ? Strings{}
               : joint_ruling(snapshot_.filters(), *component, subject.path).exclusions;
}

bool Inventory::all_code_of(const Component& component, const std::function<bool(const Subject&)>& accepts) const {
    const auto is_accepted = [&](const std::string& path) {
        return !snapshot_.policy.needs_measuring(component, path) ||
               accepts({Subject::Kind::path, component.name, component.manifest, path});
    };
    return std::ranges::all_of(component.sources, is_accepted) && std::ranges::all_of(component.assets, is_accepted);
}

const FunctionList& Inventory::functions_of(const std::string& path) {
    return cached(functions_, path, [&] { return functions_in(tree(), path); });
}

void Inventory::list_functions(const Strings& paths) {
    std::vector<FunctionList> lists(paths.size());
    for_each_in_parallel(paths.size(), [&](std::size_t i) { lists[i] = functions_in(tree(), paths[i]); });
    for (std::size_t i = 0; i < paths.size(); ++i) {
        functions_.try_emplace(paths[i], std::move(lists[i]));
    }
}

}  // namespace covscope::coverage
