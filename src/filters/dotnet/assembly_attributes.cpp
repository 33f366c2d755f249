#include "filters/dotnet/assembly_attributes.hpp"

#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "base/regex.hpp"
#include "sources/declarations.hpp"

namespace covscope::filters::dotnet {
namespace {

std::vector<sources::AssemblyAttribute> attributes_of_assembly(const std::string& path, const std::string& text) {
    static const Regex target = Regex::hot(R"((?i)assembly\s*[:/])");
    return target.search(text) ? sources::assembly_attributes_in({path, text})
                               : std::vector<sources::AssemblyAttribute>{};
}

Ruling attribute_in_source(const Tree& tree, const std::string& source, const std::string& name) {
    Ruling ruling;
    for (const sources::AssemblyAttribute& found : tree.examined<attributes_of_assembly>(source)) {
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
    tree.examine_ahead<attributes_of_assembly>(addresses_of(component.sources));
    Ruling ruling;
    for (auto source = component.sources.begin(); source != component.sources.end() && !ruling.drops(); ++source) {
        if (Ruling found = attribute_in_source(tree, *source, name); found.kind != Ruling::Kind::not_applicable) {
            ruling = std::move(found);
        }
    }
    return ruling;
}

}  // namespace covscope::filters::dotnet
