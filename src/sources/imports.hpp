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
        /// A name that is built at run time, or a plain string that may name a module, as in Django's settings.
        mention,
    };

    /// The name as the source spells it, such as `./cart.js`, `shop/cart.h` or `..cart.total`. A `*` replaces any part
    /// that is built at run time.
    std::string name;
    Kind kind = Kind::always;

    bool operator==(const Import&) const = default;
};

using Imports = std::vector<Import>;

/// Finds the imports or includes of a file in JavaScript, TypeScript, Python, Go or the C family. TypeScript's imports
/// of types are left out, since they load nothing.
Imports imports_of(std::string_view path, std::string_view text);
/// Like `imports_of`, but also finds imports in comments and long strings. It is several times as fast.
Imports possible_imports_of(std::string_view path, std::string_view text);

/// The path to pass to `imports_of`, which picks the language from it. Normally this is `source` itself. A source in no
/// known language, such as `ops.def`, is assumed to be included by C code, so the name of a C header is returned.
std::string_view import_syntax_of(const std::string& source);
/// `imports_of` and `possible_imports_of` for a source of a component, cached in the tree.
const Imports& imports_in(const Tree& tree, const std::string& source);
const Imports& possible_imports_in(const Tree& tree, const std::string& source);
/// Reads these sources on all cores, so that `possible_imports_in` is quick for them.
void find_possible_imports_ahead(const Tree& tree, const std::vector<const std::string*>& sources);

}  // namespace covscope::sources
