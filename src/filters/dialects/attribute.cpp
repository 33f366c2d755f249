// `ExcludeFromCodeCoverage` on a whole assembly, which Microsoft's collector and coverlet both honour.
#include <utility>

#include "filters/dialect.hpp"
#include "filters/dotnet/test_runs.hpp"
#include "sources/lexer.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view exclusion_attribute = "ExcludeFromCodeCoverage";

bool ends_inside_condition(std::string_view text) {
    int depth = 0;
    for (const std::string_view line : lines_of(text)) {
        const std::string directive = replace_all(lower(trim(line)), " ", "");
        depth += directive.starts_with("#if") ? 1 : directive.starts_with("#endif") ? -1 : 0;
    }
    return depth > 0;
}

Ruling attribute_in_source(const Tree& tree, const std::string& source) {
    // C# has `[assembly: A, B]`, F# `[<assembly: A>]` and Visual Basic `<Assembly: A>`.
    static const Regex attribute(R"([\[<,]\s*assembly\s*:[^\]>]{0,1000}?\bExcludeFromCodeCoverage(?:Attribute)?\b)",
                                 true);
    const std::string text = tree.read(source).value_or("");
    if (!contains(text, exclusion_attribute)) {
        return {};
    }
    const std::string code = sources::code_only(source, text, sources::Literals::blanked);
    const auto found = attribute.groups(code);
    if (!found) {
        return {};
    }
    const std::size_t offset = code.find(found->front());
    const Location where{source, line_at(code, offset)};
    if (ends_inside_condition(std::string_view(text).substr(0, offset))) {
        return {Ruling::Kind::uncertain, where, "marks the assembly ExcludeFromCodeCoverage in some builds, under #if"};
    }
    return {Ruling::Kind::dropped, where, "marks the whole assembly ExcludeFromCodeCoverage",
            "remove the attribute, or put it on only the types that need it"};
}

Ruling attribute_in_project(const Tree& tree, const Component& component) {
    for (auto [item, end] = component.settings.equal_range("assemblyattribute"); item != end; ++item) {
        if (contains(item->second.value, exclusion_attribute)) {
            return {Ruling::Kind::dropped, item->second.where, "gives the whole assembly ExcludeFromCodeCoverage",
                    "remove the AssemblyAttribute item, or give it a Condition that leaves out " + component.name};
        }
    }
    const Setting* property = dotnet::setting_of(component, "excludefromcodecoverage");
    if (property == nullptr || !iequals(trim(property->value), "true")) {
        return {};
    }
    // The .NET SDK does not know this property. Arcade turns it into the attribute.
    if (contains(tree.read("global.json").value_or(""), "Microsoft.DotNet.Arcade.Sdk")) {
        return {Ruling::Kind::dropped, property->where, "sets ExcludeFromCodeCoverage", "remove the property"};
    }
    return {Ruling::Kind::uncertain, property->where,
            "sets ExcludeFromCodeCoverage, which only some build packages act on"};
}

Ruling attribute_ruling(const Tree& tree, const Component& component) {
    Ruling ruling = attribute_in_project(tree, component);
    for (const std::string& source : component.sources) {
        if (ruling.kind == Ruling::Kind::dropped) {
            break;
        }
        if (Ruling found = attribute_in_source(tree, source); found.kind != Ruling::Kind::not_applicable) {
            ruling = std::move(found);
        }
    }
    return ruling;
}

/// It holds under every collector, so it is audited whichever files are named.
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
