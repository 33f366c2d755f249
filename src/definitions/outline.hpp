#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "covscope/base/error.hpp"

namespace covscope::definitions {

/// What a runner puts in front of a test's own name in its results.
enum class Naming {
    classes,  ///< The declared package and the classes around it: .NET, the JVM, PHP, GoogleTest.
    python,   ///< The file's path, then the classes around the test.
    go,       ///< An import path that ends with the file's folder.
    rust,     ///< The crate and file, then the modules around the test.
    meson,    ///< The project and suites, where the project has several suites.
    title,    ///< Nothing, or the file. The name itself includes the titles of the enclosing blocks.
};

/// Where a definition lies in its file's `TokenList`. `begin` is its first token, attributes included. `head_end` is
/// the end of its head, the part before the body. `end` is just past its last token.
struct TokenSpan {
    std::size_t begin = 0;
    std::size_t head_end = 0;
    std::size_t end = 0;
};

/// Either a possible test (a function, or a block such as `it('adds', ...)`), or a "holder" (a class or file that may
/// contain tests).
struct Definition {
    Naming naming = Naming::title;
    Location where;
    Strings package;
    /// The enclosing classes or modules, outermost first. For a class, the last element is its own name.
    Strings scopes;
    /// Empty for a class or file.
    std::string name;
    /// Other names that the test may have in results: those set by an attribute such as `DisplayName`, and those of its
    /// parameterised cases. `*` is a wildcard for text that is computed at run time.
    Strings titles;
    /// For a block such as `it('adds', ...)`: its title without the titles of the enclosing blocks. Some reporters
    /// write only this part of the name.
    std::string own_title;
    /// For a class: the unqualified names of its base classes.
    Strings bases;
    /// The definition's name or attributes mark it as a test, as `test_` and `[Fact]` do. Unmarked functions are in the
    /// outline too, since a project can configure its runner to recognise other names or attributes.
    bool marked = false;
    /// The definition is a test, but is skipped in a way that makes some runners omit it from their results, as with
    /// `it.skip`. `marked` is then false.
    bool skipped = false;
    /// The class is abstract, so its tests run only in derived classes.
    bool abstract = false;
    /// The definition is inside a function or another test, where few runners find it.
    bool nested = false;
    /// This definition, or its class, is replaced by a later definition of the same name.
    bool shadowed = false;
    /// The definition's tokens. Empty if the definition is a whole file, or is in a build script.
    TokenSpan span;
};

using TestOutline = std::vector<Definition>;

/// Whether the file is a CMake or Meson script, which can define tests.
bool is_build_script(std::string_view path);
/// Whether `outline_of` can find anything in a file of this name.
bool has_outline(std::string_view path);
/// The definitions in the text, ignoring comments and strings. Accepts any bytes, and never throws.
TestOutline outline_of(const std::string& path, std::string_view text);

}  // namespace covscope::definitions
