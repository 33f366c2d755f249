#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "covscope/model/change.hpp"

namespace covscope::changes {

/// A statement, a declaration, or the head of a function or block. The statements of its blocks follow it in memory.
struct StatementNode {
    /// The hash of its tokens outside its blocks.
    std::uint64_t own = 0;
    /// The hash of those and of all that its blocks hold.
    std::uint64_t whole = 0;
    /// What stands for it in the other version. If their own tokens differ, only their blocks correspond.
    StatementNode* partner = nullptr;
    /// The hashes of its blocks alone, and of the name that it declares or calls. Each is 0 if it has no block.
    std::uint32_t body = 0;
    std::uint32_t name = 0;
    /// How many nodes it spans, itself among them.
    std::uint32_t size = 1;
    /// How many nodes back its parent is; 0 for the root.
    std::uint32_t to_parent = 0;
    /// How many tokens it has, with those of its blocks.
    std::uint32_t weight = 0;
    /// The number of its file in the change.
    std::uint32_t file = 0;
    /// Its lines before its first block.
    LineRange head;
    /// Where indentation makes blocks, a number from 1 that it shares with all that stands at the same place in the
    /// two versions of its file. Elsewhere 0.
    std::uint32_t place = 0;
    std::uint8_t depth = 0;
    /// It is a function that has an expression in place of a block.
    bool is_arrow_function = false;

    bool is_old() const { return partner != nullptr && partner->own == own; }
    StatementNode* parent() { return to_parent == 0 ? nullptr : this - to_parent; }
    /// The node after all of its blocks.
    StatementNode* end() { return this + size; }
};

/// Lines that hold a node's own tokens.
struct StatementSpan {
    std::uint32_t node = 0;
    LineRange lines;
    /// It is only the brace of a block.
    bool is_brace = false;
};

/// One version of a file, split in a way that its layout has no part in.
struct StatementTree {
    /// The first is the root, which stands for the file. Empty if there is no such file.
    std::vector<StatementNode> nodes;
    /// In the order of the text.
    std::vector<StatementSpan> spans;
    bool nests_by_indentation = false;
    /// The text ends inside a comment or string, so its tokens cannot be trusted.
    bool is_unclosed = false;
};

enum class CompareBy { tokens, lines };

/// With `CompareBy::lines`, and in a language that has no outline, each line is a statement.
StatementTree statement_tree(std::string_view path, std::string_view text, CompareBy comparison, std::uint32_t file);

}  // namespace covscope::changes
