#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sources/atoms.hpp"

// Where a language ends a statement, or goes on with it, against the rule of its layout.
namespace covscope::sources {

/// A place between two atoms, outside the brackets of a statement.
struct StatementGap {
    /// That of the statement so far. See grammar.hpp.
    std::string_view shape;
    const Atom& last;
    const Atom& next;
    /// From `next` to the end of the block.
    std::span<const Atom> rest;
};

/// Whether the statement ends there. With no answer, the layout and the joiners decide.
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
