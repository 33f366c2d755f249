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

/// What a file in JavaScript, TypeScript, Python, Go or the C family loads when it runs or compiles. TypeScript's
/// imports of types are left out.
Imports imports_of(std::string_view path, std::string_view text);
/// Like `imports_of`, but also finds imports in comments and long strings. It is several times as fast.
Imports possible_imports_of(std::string_view path, std::string_view text);

/// A path whose extension gives the import syntax of a component's source. A source of no known language, such as
/// `ops.def`, is assumed to be included by C.
std::string_view import_syntax_of(const std::string& source);
/// `imports_of` and `possible_imports_of` for a source of a component, cached in the tree.
const Imports& imports_in(const Tree& tree, const std::string& source);
const Imports& possible_imports_in(const Tree& tree, const std::string& source);

}  // namespace covscope::sources
