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

/// Past this depth, namespaces and types are not followed.
constexpr std::size_t deepest_scope = 64;

/// An attribute or annotation.
struct Attribute {
    /// As `short_attribute_name` gives it.
    std::string name;
    /// The bracket that opens its list, or its `@`.
    std::size_t begin = 0;
    /// The token after its name, which opens its arguments if it has any.
    std::size_t arguments = 0;
};
using AttributeList = std::vector<Attribute>;

struct TypeOrMethod {
    enum class Kind { type, method };

    Kind kind = Kind::type;
    /// Its first attribute, or else a type's keyword or a method's name.
    std::size_t begin = 0;
    std::size_t name = 0;
    /// The index of the enclosing type, which comes earlier in the list.
    std::optional<std::size_t> parent;
    AttributeList attributes;

    // Only a type has the remaining fields.
    /// The token after its body.
    std::size_t end = 0;
    /// The parts of its namespace or package.
    Strings package;
    /// As .NET's metadata spells it, with its namespace and the number of its type parameters: Shop.Cache`1+Slot.
    std::string full_name;
    /// The simple names of what it inherits.
    Strings bases;
    bool is_abstract = false;
    bool is_partial = false;
};

/// In the order of the text. Enums, and what is declared inside a function, are left out.
std::vector<TypeOrMethod> declarations_in(const TokenList& tokens);

/// `Obsolete` for `System.ObsoleteAttribute`.
std::string short_attribute_name(std::string_view name);

/// The attributes in the square brackets that open here, including F#'s `[<A>]`. Empty if they apply to the assembly or
/// module.
AttributeList attributes_at(const TokenList& tokens, std::size_t open);

struct AssemblyAttribute {
    std::string name;
    int line = 0;
    /// It stands inside `#if`.
    bool is_conditional = false;
};

/// Reads C#'s `[assembly: A, B]`, F#'s `[<assembly: A>]` and Visual Basic's `<Assembly: A>`.
std::vector<AssemblyAttribute> assembly_attributes_in(const TokenList& tokens);

}  // namespace covscope::sources
