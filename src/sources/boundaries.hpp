#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sources/atoms.hpp"

// Each language's exceptions to the usual rule that a semicolon, closing brace or line break ends a statement.
namespace covscope::sources {

/// A place between two atoms of a statement, outside any brackets, where the statement might end.
struct StatementGap {
    /// The statement so far, in the simplified form that rules match, such as `if (_)`. See grammar.hpp.
    std::string_view shape;
    const Atom& last;
    const Atom& next;
    /// The atoms from `next` to the end of the block.
    std::span<const Atom> rest;
    /// The statement is in a function's block, and not a member of a file or type.
    bool in_block = false;
};

/// Returns whether the statement ends at the gap, or `nullopt` to let `Grammar::layout` and `Grammar::joiners` decide.
using BoundaryRule = std::optional<bool> (*)(const StatementGap& gap);

/// For C# and Java.
std::optional<bool> expression_boundary(const StatementGap& gap);
std::optional<bool> c_boundary(const StatementGap& gap);
std::optional<bool> rust_boundary(const StatementGap& gap);
std::optional<bool> go_boundary(const StatementGap& gap);
std::optional<bool> kotlin_boundary(const StatementGap& gap);
std::optional<bool> fsharp_boundary(const StatementGap& gap);
std::optional<bool> visual_basic_boundary(const StatementGap& gap);
std::optional<bool> javascript_boundary(const StatementGap& gap);

/// Whether the statement so far is a label, or a head such as `if (...)` with no brace after it.
bool ends_head(const StatementGap& gap);

}  // namespace covscope::sources
