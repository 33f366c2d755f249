// Finds `ExcludeFromCodeCoverage` on a whole assembly, which Microsoft's collector and coverlet both honour.

#include "filters/dialect.hpp"
#include "filters/dotnet/assembly_attributes.hpp"
#include "filters/dotnet/test_runs.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view exclusion_attribute = "ExcludeFromCodeCoverage";

Ruling attribute_by_property(const Tree& tree, const Component& component) {
    const Setting* property = dotnet::setting_of(component, "excludefromcodecoverage");
    if (property == nullptr || !iequals(trim(property->value), "true")) {
        return {};
    }
    // The plain .NET SDK ignores this property, so the exclusion is certain only with the Arcade SDK, which turns the
    // property into the attribute.
    if (contains(tree.read("global.json").value_or(""), "Microsoft.DotNet.Arcade.Sdk")) {
        return {Ruling::Kind::dropped, property->where, "sets ExcludeFromCodeCoverage", "remove the property"};
    }
    return {Ruling::Kind::uncertain, property->where,
            "sets ExcludeFromCodeCoverage, which only some build packages act on"};
}

Ruling attribute_ruling(const Tree& tree, const Component& component) {
    const Ruling ruling = dotnet::assembly_attribute(tree, component, std::string(exclusion_attribute));
    const Ruling by_property = attribute_by_property(tree, component);
    return ruling.drops() || by_property.kind == Ruling::Kind::not_applicable ? ruling : by_property;
}

/// Ignores the list of files to audit. The attribute takes effect whichever collector and settings file are used, so it
/// is always audited.
void read_attributes(Search& search, const Strings& /*files*/) {
    const auto on_component = remembered([tree = search.tree()](const Component& component) {
        return component.managed ? attribute_ruling(tree, component) : Ruling{};
    });
    search.add(FilterSet{
        .tool = std::string(exclusion_attribute),
        .on_component = on_component,
        .on_file = [on_component](const Component& component, const std::string&) { return on_component(component); },
        .stage = Stage::build});
}

}  // namespace

Dialect attribute_dialect() {
    return {.read = read_attributes};
}

}  // namespace covscope::filters
