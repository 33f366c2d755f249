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

/// A definition's indices in its file's `TokenList`: its first token, attributes included; the end of its head, which
/// precedes the body; and the index after its last token.
struct TokenSpan {
    std::size_t begin = 0;
    std::size_t head_end = 0;
    std::size_t end = 0;
};

/// Either a possible test (a function or titled block), or a "holder" (a class or file that may contain tests).
struct Definition {
    Naming naming = Naming::title;
    Location where;
    Strings package;
    /// The enclosing classes or modules, outermost first. For a class, the last element is its own name.
    Strings scopes;
    /// Empty for a class or file.
    std::string name;
    /// Other names that the test may have in results: display names, and the names of its parameterised cases. `*`
    /// stands for text that is computed at run time.
    Strings titles;
    /// For a titled block: its own title, without those of the blocks around it. Some reporters write only this.
    std::string own_title;
    /// For a class: the unqualified names of its base classes.
    Strings bases;
    /// The definition's name or attributes mark it as a test. Unmarked functions are listed too, since a project can
    /// configure other marks.
    bool marked = false;
    /// The definition would be `marked`, but is skipped in a way that some runners leave out of their results.
    bool skipped = false;
    /// The class is abstract, so its tests run only in derived classes.
    bool abstract = false;
    /// The definition is inside a function or another test, where few runners find it.
    bool nested = false;
    /// This definition, or its class, is replaced by a later definition of the same name.
    bool shadowed = false;
    /// Empty for a file, and in build scripts.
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
