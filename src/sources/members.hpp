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
    /// The innermost type, with the property if it stands in one.
    std::string_view owner;
};

/// The context of a statement in a block, which the statement's own attributes may change for those after it.
MemberContext enter(const Statement& statement, MemberContext& block, const Grammar& grammar);

struct Member {
    const Statement& statement;
    const MemberContext& context;
    /// Null where none matches.
    const StatementRule* rule;
};

enum class Walk { on, past_its_blocks, stop };

/// Visits each member once for each rule that applies to it, hints first, and blocks after all that stands beside them.
void for_each_member(const Atoms& nested_atoms, const Grammar& grammar, BlockKind scope,
                     const std::function<Walk(const Member&)>& visit);

}  // namespace covscope::sources
