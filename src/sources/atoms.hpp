#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/strings.hpp"
#include "model/condition.hpp"
#include "sources/tokens.hpp"

namespace covscope::sources {

/// A token of code, with the platforms and exclusions that the directives and comments around it give it.
struct Atom : Token {
    /// The platforms on which the `#if` around the atom is sure to be true.
    Platforms built_on = everywhere;
    /// The atom is on a line that a comment excludes from coverage.
    bool excluded = false;
    /// A comment excludes the atom's whole statement, including its blocks.
    bool excludes_statement = false;
    /// The atom starts a branch of an `#if` that chooses a value in the middle of a statement.
    bool continues_statement = false;
    /// Set by `nest` on an opening bracket: whether its group holds a function, and where it closes.
    bool holds_function = false;
    std::size_t closer = 0;
};
using Atoms = std::vector<Atom>;

/// The atoms from `begin` up to `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct AtomisedFile {
    Atoms atoms;
    std::vector<ConditionalRegion> regions;
    /// The lines of the `#if` branches that were dropped, since they are invalid or would leave a bracket unpaired.
    std::vector<int> dropped_lines;
    /// The comments before the first atom.
    std::string header;
    /// The line of a comment, string or element of JSX that does not end, or 0.
    int unclosed_line = 0;
    /// The line of the file's first `#line`, or Go's `//line`, or 0.
    int renumbered_line = 0;
    /// The file defines a macro with a block in it, or includes a source file.
    bool preprocessor_code = false;
};

/// `frameworks` are the target frameworks of a .NET project, which decide some `#if` conditions.
AtomisedFile atomise(std::string_view text, const Syntax& syntax, int first_line = 1, const Strings& frameworks = {});

}  // namespace covscope::sources
