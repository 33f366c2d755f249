#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "sources/token_list.hpp"

// The types, methods and attributes that a file declares, in C# and the other languages with classes in braces: Java,
// Kotlin, Scala, Groovy, PHP and Swift. Each position is an index into the file's `TokenList`.
namespace covscope::sources {

/// Namespaces and types that are nested deeper than this are not read.
constexpr std::size_t deepest_scope = 64;

/// An attribute or annotation.
struct Attribute {
    /// The name without its namespace and its `Attribute` suffix.
    std::string name;
    /// The index of the bracket that opens the attribute's list, or of the annotation's `@`.
    std::size_t begin = 0;
    /// The index of the token after the name. That token is the `(` if the attribute has arguments.
    std::size_t arguments = 0;
};
using AttributeList = std::vector<Attribute>;

struct TypeOrMethod {
    enum class Kind { type, method };

    Kind kind = Kind::type;
    /// The index of the declaration's first attribute. If it has no attributes, the index of the type's keyword or of
    /// the method's name.
    std::size_t begin = 0;
    std::size_t name = 0;
    /// The index of the enclosing type, which comes earlier in the list.
    std::optional<std::size_t> parent;
    AttributeList attributes;

    // The remaining fields are set only for types, not for methods.
    /// The index of the token after the type's body.
    std::size_t end = 0;
    /// The parts of its namespace or package.
    Strings package;
    /// The name as .NET's metadata spells it, with its namespace and the number of its type parameters:
    /// Shop.Cache`1+Slot.
    std::string full_name;
    /// The unqualified names of its base classes and interfaces.
    Strings bases;
    bool is_abstract = false;
    bool is_partial = false;
};

/// The types and methods of the file, in source order. Enums, and what is declared inside a function, are left out.
std::vector<TypeOrMethod> declarations_in(const TokenList& tokens);

/// Strips the namespace and the `Attribute` suffix: `System.ObsoleteAttribute` gives `Obsolete`.
std::string short_attribute_name(std::string_view name);

/// The attributes in the square brackets that open here, including F#'s `[<A>]`. Empty if they apply to the assembly or
/// module.
AttributeList attributes_at(const TokenList& tokens, std::size_t open);

struct AssemblyAttribute {
    std::string name;
    int line = 0;
    /// True if the attribute is inside an `#if`.
    bool is_conditional = false;
};

/// Reads C#'s `[assembly: A, B]`, F#'s `[<assembly: A>]` and Visual Basic's `<Assembly: A>`.
std::vector<AssemblyAttribute> assembly_attributes_in(const TokenList& tokens);

}  // namespace covscope::sources
