#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/strings.hpp"
#include "model/condition.hpp"
#include "sources/tokens.hpp"

namespace covscope::sources {

/// A token of code, together with the effect of the `#if` directives and coverage exclusion comments around it.
struct Atom : Token {
    /// The platforms on which the `#if` around the atom is sure to be true.
    Platforms built_on = everywhere;
    /// The atom is on a line that a comment excludes from coverage.
    bool excluded = false;
    /// A comment excludes the atom's whole statement, including its blocks.
    bool excludes_statement = false;
    /// The atom is the first in a branch of an `#if` that directly follows `=`, `=>` or `return`. Each such branch
    /// continues the same statement, even after a `;` in the previous branch.
    bool continues_statement = false;
    /// `nest` sets these two on an opening bracket: whether there is a function between the brackets, and the index of
    /// the closing bracket.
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
    /// The line of an unterminated comment, string or JSX element, or 0 if there is none.
    int unclosed_line = 0;
    /// The line of the file's first `#line`, or Go's `//line`, or 0.
    int renumbered_line = 0;
    /// The file defines a macro with a block in it, or includes a source file.
    bool preprocessor_code = false;
};

/// `frameworks` are the target frameworks of a .NET project, which decide some `#if` conditions.
AtomisedFile atomise(std::string_view text, const Syntax& syntax, int first_line = 1, const Strings& frameworks = {});

}  // namespace covscope::sources
