#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "sources/grammar.hpp"
#include "sources/statements.hpp"

// Walks the members of a file, which are its statements outside functions, and finds the grammar rules that match each.
namespace covscope::sources {

/// The properties that a statement inherits from the enclosing statements, or gets from its own attributes.
struct MemberContext {
    BlockKind scope = BlockKind::file;
    /// True if the statement is test code inside a source file, or has nothing to execute.
    bool inert = false;
    bool excluded = false;
    Platforms built_on = everywhere;
    /// The reason why coverage reports may omit the function bodies in this statement. Empty if there is none.
    std::string_view doubt;
    /// The name of the innermost type, followed by the property's name if the statement is in one.
    std::string_view owner;
};

/// Returns the statement's context, which combines the context of `block` with the statement's own attributes. If the
/// statement has an attribute for the whole block, such as Rust's `#![cfg]`, `block` is updated too.
MemberContext enter(const Statement& statement, MemberContext& block, const Grammar& grammar);

struct Member {
    const Statement& statement;
    const MemberContext& context;
    /// Null if no rule matches.
    const StatementRule* rule;
};

enum class Walk { on, past_its_blocks, stop };

/// Calls `visit` for each statement outside functions, with the first grammar rule that matches it. A `hint` rule does
/// not end the search, so a statement may be visited several times. The walk is breadth-first: a block's contents come
/// after all the statements at the block's own level.
void for_each_member(const Atoms& nested_atoms, const Grammar& grammar, BlockKind scope,
                     const std::function<Walk(const Member&)>& visit);

}  // namespace covscope::sources
