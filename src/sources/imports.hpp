#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/strings.hpp"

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

/// Whether the file is JavaScript, TypeScript, Python, Go or of the C family.
bool has_imports(std::string_view path);

/// What the file loads when it runs or compiles, and so not the types that TypeScript imports.
Imports imports_of(std::string_view path, std::string_view text);
/// Those and any that stand in comments and long strings. It is several times as fast.
Imports possible_imports_of(std::string_view path, std::string_view text);

/// What else in a source tells its build tool what to compile or run: Go's directives and package, and Rust's modules.
Strings build_directives(std::string_view path, std::string_view text);

}  // namespace covscope::sources
