#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "sources/grammar.hpp"
#include "sources/statements.hpp"

// The statements of a file that stand outside functions, and what the grammar's rules make of each.
namespace covscope::sources {

/// What a statement inherits from those around it, and gains from its attributes.
struct MemberContext {
    BlockKind scope = BlockKind::file;
    /// It is a test inside a source file, or has nothing to execute.
    bool inert = false;
    bool excluded = false;
    Platforms built_on = everywhere;
    /// Why reports need not list its bodies.
    std::string_view doubt;
    /// The name of the innermost type, followed by the property's name if the statement is in one.
    std::string_view owner;
};

/// The context of a statement in a block. An attribute such as `#![cfg]` also changes `block`, for the statements after
/// it.
MemberContext enter(const Statement& statement, MemberContext& block, const Grammar& grammar);

struct Member {
    const Statement& statement;
    const MemberContext& context;
    /// Null if no rule matches.
    const StatementRule* rule;
};

enum class Walk { on, past_its_blocks, stop };

/// Visits each member once for each rule that applies to it, hints first. The members inside a block are visited after
/// all the members beside that block.
void for_each_member(const Atoms& nested_atoms, const Grammar& grammar, BlockKind scope,
                     const std::function<Walk(const Member&)>& visit);

}  // namespace covscope::sources
