#include "filters/dotnet/assembly_attributes.hpp"

#include <utility>

#include "base/text.hpp"
#include "sources/declarations.hpp"

namespace covscope::filters::dotnet {
namespace {

Ruling attribute_in_source(const Tree& tree, const std::string& source, const std::string& name) {
    const std::string text = tree.read(source).value_or("");
    if (!contains(text, name) || !contains(lower(text), "assembly")) {
        return {};
    }
    Ruling ruling;
    for (const sources::AssemblyAttribute& found : sources::assembly_attributes_in({source, text})) {
        if (found.name != name) {
            continue;
        }
        if (!found.is_conditional) {
            return {Ruling::Kind::dropped,
                    {source, found.line},
                    "marks the whole assembly " + name,
                    "remove the attribute, or put it on only the types that need it"};
        }
        ruling = {
            Ruling::Kind::uncertain, {source, found.line}, "marks the assembly " + name + " in some builds, under #if"};
    }
    return ruling;
}

}  // namespace

Ruling assembly_attribute(const Tree& tree, const Component& component, const std::string& name) {
    for (auto [item, end] = component.settings.equal_range("assemblyattribute"); item != end; ++item) {
        if (sources::short_attribute_name(item->second.value) == name) {
            return {Ruling::Kind::dropped, item->second.where, "gives the whole assembly " + name,
                    "remove the AssemblyAttribute item, or give it a Condition that leaves out " + component.name};
        }
    }
    Ruling ruling;
    for (auto source = component.sources.begin(); source != component.sources.end() && !ruling.drops(); ++source) {
        if (Ruling found = attribute_in_source(tree, *source, name); found.kind != Ruling::Kind::not_applicable) {
            ruling = std::move(found);
        }
    }
    return ruling;
}

}  // namespace covscope::filters::dotnet
