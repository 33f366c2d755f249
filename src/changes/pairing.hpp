#pragma once

#include <vector>

#include "changes/statement_tree.hpp"

// Pairs each statement with its version in the other revision, its `partner`. A statement has at most one partner, so a
// copy counts as new.
namespace covscope::changes {

struct FileVersions {
    StatementTree before;
    StatementTree now;
};

/// Pairs the statements that both versions have in the same order. Returns true if that pairs every statement of both
/// versions.
bool pair_in_place(FileVersions& file);

/// Pairs the remaining statements, also across files, where enough code stayed together to count as a move.
void pair_moves(std::vector<FileVersions>& files);

/// Makes the two nodes partners, and pairs the unpaired statements of their blocks in order.
void pair_with_contents(StatementNode& old, StatementNode& node);

}  // namespace covscope::changes
