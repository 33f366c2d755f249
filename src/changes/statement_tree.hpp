#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "covscope/model/change.hpp"

namespace covscope::changes {

/// A statement, a declaration, or the head of a function or block. The statements of its blocks follow it in memory.
struct StatementNode {
    /// The hash of the node's tokens outside its blocks.
    std::uint64_t own = 0;
    /// The hash of all the node's tokens, including those in its blocks.
    std::uint64_t whole = 0;
    /// The matching node in the other version, or null. If the two differ in `own`, only their blocks correspond.
    StatementNode* partner = nullptr;
    /// The hashes of the node's blocks alone, and of the name that it declares or calls. Both are 0 if it has no block.
    std::uint32_t body = 0;
    std::uint32_t name = 0;
    /// How many nodes the subtree has, including this one.
    std::uint32_t size = 1;
    /// How many nodes back its parent is; 0 for the root.
    std::uint32_t to_parent = 0;
    /// How many tokens the node has, including those in its blocks.
    std::uint32_t weight = 0;
    /// The index of the node's file in the change.
    std::uint32_t file = 0;
    /// The node's lines before its first block.
    LineRange head;
    /// In languages where indentation makes blocks: numbers the stretch of unpaired statements that this node is in,
    /// from 1. Removed and added statements at the same position in the file share the number. Otherwise 0.
    std::uint32_t place = 0;
    std::uint8_t depth = 0;
    /// The node is a function whose body is an expression, not a block.
    bool is_arrow_function = false;

    bool is_old() const { return partner != nullptr && partner->own == own; }
    StatementNode* parent() { return to_parent == 0 ? nullptr : this - to_parent; }
    /// The first node after this one's subtree.
    StatementNode* end() { return this + size; }
};

/// Lines that hold a node's own tokens.
struct StatementSpan {
    std::uint32_t node = 0;
    LineRange lines;
    /// The span holds only a block's brace.
    bool is_brace = false;
};

/// One version of a file, split into statements in a way that does not depend on its formatting.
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
