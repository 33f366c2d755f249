#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/lists.hpp"
#include "changes/pairing.hpp"
#include "changes/subsequence.hpp"

namespace covscope::changes {
namespace {

using NodeList = std::span<StatementNode* const>;
using Likeness = std::uint64_t (*)(const StatementNode*);

constexpr Likeness same_own_tokens = [](const StatementNode* node) { return node->own; };

/// Old and new statements are paired by these hashes, most reliable first. They cover, in order: the whole statement,
/// only the tokens outside its blocks, only its blocks, and only its name.
constexpr std::array<Likeness, 4> likenesses{
    [](const StatementNode* node) { return node->whole; },
    same_own_tokens,
    [](const StatementNode* node) -> std::uint64_t { return node->body; },
    [](const StatementNode* node) -> std::uint64_t { return node->name; },
};

/// Pairs the statements by the key `likenesses[level]`. Then recurses with the next key on the statements that remain
/// between those pairs.
void pair_siblings(NodeList before, NodeList now, std::size_t level) {
    if (before.empty() || now.empty() || level == likenesses.size()) {
        return;
    }
    IndexPair from;
    for (const IndexPair pair : common_subsequence(mapped(before, likenesses[level]), mapped(now, likenesses[level]))) {
        pair_siblings(before.subspan(from.before, pair.before - from.before),
                      now.subspan(from.now, pair.now - from.now), level + 1);
        pair_with_contents(*before[pair.before], *now[pair.now]);
        from = {pair.before + 1, pair.now + 1};
    }
    pair_siblings(before.subspan(from.before), now.subspan(from.now), level + 1);
}

bool is_unpaired(const StatementNode& node) {
    return node.partner == nullptr;
}

bool lies_in(StatementNode& node, StatementNode* block) {
    return block != nullptr && block < &node && &node < block->end();
}

/// Pairs the statements that the change wrapped in a new block, or took out of a removed one.
void pair_rewrapped(NodeList before, NodeList now) {
    for (const IndexPair pair : common_subsequence(mapped(before, same_own_tokens), mapped(now, same_own_tokens))) {
        StatementNode& old = *before[pair.before];
        StatementNode& node = *now[pair.now];
        if (is_unpaired(old) && is_unpaired(node) &&
            (lies_in(old, node.parent()->partner) || lies_in(node, old.parent()->partner))) {
            pair_with_contents(old, node);
        }
    }
}

std::vector<StatementNode*> unpaired_children(StatementNode& node) {
    std::vector<StatementNode*> children;
    for (StatementNode* child = &node + 1; child != node.end(); child = child->end()) {
        if (is_unpaired(*child)) {
            children.push_back(child);
        }
    }
    return children;
}

/// The unpaired nodes that come right after this one in the text.
std::vector<StatementNode*> unpaired_after(StatementNode& node, StatementTree& tree) {
    std::vector<StatementNode*> found;
    for (StatementNode* next = &node + 1; next != tree.nodes.front().end() && is_unpaired(*next); ++next) {
        found.push_back(next);
    }
    return found;
}

}  // namespace

void pair_with_contents(StatementNode& old, StatementNode& node) {
    const bool is_same = old.whole == node.whole && old.size == node.size &&
                         std::all_of(&old, old.end(), is_unpaired) && std::all_of(&node, node.end(), is_unpaired);
    for (std::uint32_t i = 0; i < (is_same ? node.size : 1); ++i) {
        (&old + i)->partner = &node + i;
        (&node + i)->partner = &old + i;
    }
    if (!is_same) {
        pair_siblings(unpaired_children(old), unpaired_children(node), 0);
    }
}

bool pair_in_place(FileVersions& file) {
    if (file.before.nodes.empty() || file.now.nodes.empty()) {
        return false;
    }
    pair_with_contents(file.before.nodes.front(), file.now.nodes.front());
    std::uint32_t place = 0;
    for (StatementNode* node = file.now.nodes.data(); node != file.now.nodes.front().end();) {
        const std::vector<StatementNode*> removed = unpaired_after(*node->partner, file.before);
        const std::vector<StatementNode*> added = unpaired_after(*node, file.now);
        node += added.size() + 1;
        if (file.now.nests_by_indentation) {
            ++place;
            std::ranges::for_each(followed_by(removed, added), [&](StatementNode* one) { one->place = place; });
        } else if (!removed.empty() && !added.empty()) {
            pair_rewrapped(removed, added);
        }
    }
    return std::ranges::none_of(file.before.nodes, is_unpaired) && std::ranges::none_of(file.now.nodes, is_unpaired);
}

}  // namespace covscope::changes
