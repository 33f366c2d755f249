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
    /// The matching node in the other version, or null. If the two differ in `own`, the node's own tokens were edited,
    /// and the pairing serves only to match the statements in their blocks.
    StatementNode* partner = nullptr;
    /// `body` is the hash of the node's blocks alone. `name` is the hash of the name that the node declares or calls.
    /// Both are 0 if the node has no block.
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
    /// Identifies the run of consecutive unpaired statements that the node belongs to, counting from 1. A removed run
    /// and an added run at the same position in the file share a number, which reveals code that was only reindented.
    /// Always 0 in languages where indentation does not define blocks.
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
    /// The first node is the root, which represents the whole file. Empty if the file does not exist in this version.
    std::vector<StatementNode> nodes;
    /// In the order of the text.
    std::vector<StatementSpan> spans;
    bool nests_by_indentation = false;
    /// The text ends inside a comment or string, so its tokens cannot be trusted.
    bool is_unclosed = false;
};

enum class CompareBy { tokens, lines };

/// Splits a file into statements. With `CompareBy::lines`, or in a language whose functions covscope cannot parse, each
/// line counts as one statement.
StatementTree statement_tree(std::string_view path, std::string_view text, CompareBy comparison, std::uint32_t file);

}  // namespace covscope::changes
