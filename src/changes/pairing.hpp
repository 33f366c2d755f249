#pragma once

#include <vector>

#include "changes/statement_tree.hpp"

// Gives statements their partners. None gets more than one, so a copy is new.
namespace covscope::changes {

struct FileVersions {
    StatementTree before;
    StatementTree now;
};

/// Pairs what the two versions have in the same order. Gives whether no statement of either is left over.
bool pair_in_place(FileVersions& file);

/// Pairs what is left over, across files, where enough of it went together to show a move.
void pair_moves(std::vector<FileVersions>& files);

/// Makes them partners, and pairs the unpaired statements of their blocks in place.
void pair_with_contents(StatementNode& old, StatementNode& node);

}  // namespace covscope::changes
