#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "covscope/base/error.hpp"

namespace covscope::definitions {

/// What a runner puts in front of a test's own name.
enum class Naming {
    classes,  ///< The declared package and the classes around it: .NET, the JVM, PHP, GoogleTest.
    python,   ///< Its file's path, then its classes.
    go,       ///< An import path that ends as its folder does.
    rust,     ///< Its crate and file, then the modules around it.
    meson,    ///< Its project and suites, where the project has several suites.
    title,    ///< Nothing, or its file: the name is the whole chain of titles.
};

/// Indices into a file's `TokenList`: its first attribute, the end of its head, and the one after its last token.
struct TokenSpan {
    std::size_t begin = 0;
    std::size_t head_end = 0;
    std::size_t end = 0;
};

/// A function or titled block that may be a test, or a class or file that may hold tests.
struct Definition {
    Naming naming = Naming::title;
    Location where;
    Strings package;
    /// The classes or modules around it, outermost first. A holder's own name is the last.
    Strings scopes;
    /// Empty for a holder.
    std::string name;
    /// Other names that it may run under: display names, and those of its rows. `*` stands for what is computed.
    Strings titles;
    /// Of a titled block: its own title, without those around it. Some reporters write no more than that.
    std::string own_title;
    /// Of a class: the simple names of what it inherits.
    Strings bases;
    /// An attribute or its name makes it a test. Others are listed too, since frameworks can be taught new marks.
    bool marked = false;
    /// It would be marked, but is skipped in a way that some runners leave out of their results.
    bool skipped = false;
    /// Its class runs only through those that inherit it.
    bool abstract = false;
    /// It stands inside a function or another test, where few runners look.
    bool nested = false;
    /// A later one of its name, or of its class's, takes its place.
    bool shadowed = false;
    /// Empty for a file, and in build scripts.
    TokenSpan span;
};

using TestOutline = std::vector<Definition>;

/// CMake's and Meson's, which define tests among their targets.
bool is_build_script(std::string_view path);
/// Whether `outline_of` can find anything in a file of this name.
bool has_outline(std::string_view path);
/// What the text defines outside comments and strings. Takes any bytes, and never throws.
TestOutline outline_of(const std::string& path, std::string_view text);

}  // namespace covscope::definitions
