#include "filters/dotnet/assembly_attributes.hpp"

#include <utility>

#include "base/regex.hpp"
#include "filters/dotnet/type_filters.hpp"
#include "sources/lexer.hpp"

namespace covscope::filters::dotnet {
namespace {

bool ends_inside_condition(std::string_view text) {
    int depth = 0;
    for (const std::string_view line : lines_of(text)) {
        const std::string directive = replace_all(lower(trim(line)), " ", "");
        depth += directive.starts_with("#if") ? 1 : directive.starts_with("#endif") ? -1 : 0;
    }
    return depth > 0;
}

Ruling attribute_in_source(const Tree& tree, const std::string& source, const std::string& name) {
    static const Regex target(R"(\bassembly\s*:)", true);
    const std::string text = tree.read(source).value_or("");
    if (!contains(text, name) || !target.search(text)) {
        return {};
    }
    // C# has `[assembly: A, B]`, F# `[<assembly: A>]` and Visual Basic `<Assembly: A>`.
    const Regex attribute(R"([\[<,]\s*assembly\s*:[^\]>]{0,1000}?\b)" + regex_escaped(name) + R"((?:Attribute)?\b)",
                          true);
    const std::string code = sources::code_only(source, text, sources::Literals::blanked);
    const auto found = attribute.groups(code);
    if (!found) {
        return {};
    }
    const std::size_t offset = code.find(found->front());
    const Location where{source, line_at(code, offset)};
    if (ends_inside_condition(std::string_view(text).substr(0, offset))) {
        return {Ruling::Kind::uncertain, where, "marks the assembly " + name + " in some builds, under #if"};
    }
    return {Ruling::Kind::dropped, where, "marks the whole assembly " + name,
            "remove the attribute, or put it on only the types that need it"};
}

}  // namespace

Ruling assembly_attribute(const Tree& tree, const Component& component, const std::string& name) {
    for (auto [item, end] = component.settings.equal_range("assemblyattribute"); item != end; ++item) {
        if (short_attribute_name(item->second.value) == name) {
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
