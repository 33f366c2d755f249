#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sources/atoms.hpp"

// The exceptions to a language's layout rule: where a statement ends early, or continues.
namespace covscope::sources {

/// A place between two atoms of a statement, outside any brackets, where the statement might end.
struct StatementGap {
    /// The shape of the statement so far. See grammar.hpp.
    std::string_view shape;
    const Atom& last;
    const Atom& next;
    /// The atoms from `next` to the end of the block.
    std::span<const Atom> rest;
    /// The statement is in a function's block, and not a member of a file or type.
    bool in_block = false;
};

/// Whether the statement ends at the gap. If it returns nothing, the grammar's layout and joiners decide.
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
