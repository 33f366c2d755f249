#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/tree.hpp"

namespace covscope::sources {

struct Import {
    enum class Kind {
        always,
        /// An `#include` inside `#if`.
        sometimes,
        /// A computed name, or a string that may be a module's name as in Django's settings.
        mention,
    };

    /// As written: `./cart.js`, `shop/cart.h`, `..cart.total`. A part that is computed is `*`.
    std::string name;
    Kind kind = Kind::always;

    bool operator==(const Import&) const = default;
};

using Imports = std::vector<Import>;

/// What a file in JavaScript, TypeScript, Python, Go or the C family loads when it runs or compiles, and so not the
/// types that TypeScript imports.
Imports imports_of(std::string_view path, std::string_view text);
/// Those and any that stand in comments and long strings. It is several times as fast.
Imports possible_imports_of(std::string_view path, std::string_view text);

/// A path in the language in which a source of a component imports. One of no known language, such as `ops.def`, got
/// there by an `#include`.
std::string_view import_syntax_of(const std::string& source);
/// `imports_of` and `possible_imports_of` for a source of a component, which the tree keeps.
const Imports& imports_in(const Tree& tree, const std::string& source);
const Imports& possible_imports_in(const Tree& tree, const std::string& source);

}  // namespace covscope::sources
