#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "changes/pairing.hpp"

namespace covscope::changes {
namespace {

// Code counts as moved only if it has at least this many tokens. The three limits apply to a block, to consecutive
// statements, and to a single statement. Shorter code, such as `else { return null; }`, is often written again by
// coincidence.
constexpr std::uint32_t least_moved_block = 5;
constexpr std::uint32_t least_moved_pair = 12;
constexpr std::uint32_t least_moved_statement = 20;

/// The most candidates that are tried for one statement. This keeps the time linear when many statements are identical.
constexpr std::size_t most_candidates = 8;

/// The removed statements, indexed by the hash member `key`.
class RemovedIndex {
public:
    RemovedIndex(const std::vector<StatementNode*>& removed, std::uint64_t StatementNode::*key) : key_(key) {
        for (StatementNode* node : removed) {
            entries_.push_back({node->*key, node});
        }
        std::ranges::stable_sort(entries_, {}, &RemovedEntry::key);
    }

    /// The first few removed statements that have the node's hash and no partner yet.
    std::vector<StatementNode*> candidates_for(const StatementNode& node) {
        std::vector<StatementNode*> found;
        const auto first = std::ranges::lower_bound(entries_, node.*key_, {}, &RemovedEntry::key);
        if (first == entries_.end() || first->key != node.*key_) {
            return found;
        }
        for (auto entry = first + first->paired;
             entry != entries_.end() && entry->key == first->key && found.size() < most_candidates; ++entry) {
            if (entry->node->partner == nullptr) {
                found.push_back(entry->node);
            } else {
                ++first->paired;
            }
        }
        // Move the unpaired entries behind the paired ones, so that later searches can skip the paired ones.
        for (std::ptrdiff_t i = 0; i < std::ssize(found); ++i) {
            first[first->paired + i].node = found[static_cast<std::size_t>(i)];
        }
        return found;
    }

private:
    struct RemovedEntry {
        std::uint64_t key = 0;
        StatementNode* node = nullptr;
        /// Used only in a key's first entry: how many entries to skip from here, since they are already paired.
        std::ptrdiff_t paired = 0;
    };

    std::uint64_t StatementNode::*key_;
    std::vector<RemovedEntry> entries_;
};

StatementNode* next_sibling(StatementNode* node) {
    return node->end() == node->parent()->end() ? nullptr : node->end();
}

StatementNode* previous_sibling(StatementNode* node) {
    StatementNode* previous = node - 1;
    while (previous != node->parent() && previous->parent() != node->parent()) {
        previous = previous->parent();
    }
    return previous == node->parent() ? nullptr : previous;
}

/// Whether the statement stayed in place and only its indentation changed. In a language such as Python, that puts the
/// statement in another block, so it counts as an edit and not as a move.
bool is_only_reindented(const StatementNode& old, const StatementNode& node) {
    return node.place != 0 && old.place == node.place && old.file == node.file && old.depth != node.depth;
}

bool may_have_moved(const StatementNode* old, const StatementNode* node) {
    return old != nullptr && node != nullptr && old->partner == nullptr && node->partner == nullptr &&
           old->whole == node->whole && !is_only_reindented(*old, *node);
}

/// Consecutive statements that are the same in both versions.
struct MovedRun {
    std::vector<std::pair<StatementNode*, StatementNode*>> pairs;
    std::uint32_t weight = 0;
};

MovedRun run_around(StatementNode* old, StatementNode* node) {
    MovedRun run;
    const auto extend = [&](StatementNode* from, StatementNode* to, StatementNode* (*step)(StatementNode*)) {
        for (; may_have_moved(from, to); from = step(from), to = step(to)) {
            run.pairs.emplace_back(from, to);
            run.weight += to->weight;
        }
    };
    extend(old, node, next_sibling);
    if (!run.pairs.empty()) {
        extend(previous_sibling(old), previous_sibling(node), previous_sibling);
    }
    return run;
}

bool shows_a_move(const MovedRun& run, const StatementNode& node, bool is_only_candidate) {
    if (node.size > 1 || node.is_arrow_function) {
        return run.weight >= least_moved_block;
    }
    return run.pairs.size() > 1 ? run.weight >= least_moved_pair
                                : is_only_candidate && run.weight >= least_moved_statement;
}

/// Pairs the statements that moved without an edit. The largest go first, so that a small new block cannot be paired
/// with a part of a function that moved whole.
void pair_unchanged(const std::vector<StatementNode*>& removed, const std::vector<StatementNode*>& largest_first) {
    RemovedIndex index(removed, &StatementNode::whole);
    for (StatementNode* node : largest_first) {
        if (node->partner != nullptr) {
            continue;
        }
        const std::vector<StatementNode*> candidates = index.candidates_for(*node);
        MovedRun best;
        for (StatementNode* old : candidates) {
            if (MovedRun run = run_around(old, node); run.weight > best.weight) {
                best = std::move(run);
            }
        }
        if (shows_a_move(best, *node, candidates.size() == 1)) {
            std::ranges::for_each(best.pairs, [](const auto& pair) { pair_with_contents(*pair.first, *pair.second); });
        }
    }
}

std::uint32_t weight_of_blocks(StatementNode& node) {
    std::uint32_t weight = 0;
    for (StatementNode* child = &node + 1; child != node.end(); child = child->end()) {
        weight += child->weight;
    }
    return weight;
}

/// Whether the two blocks share enough statements. The shared statements must make up at least a third of each block's
/// tokens. Statements are compared without their nested blocks.
bool share_their_contents(StatementNode& old, StatementNode& node) {
    constexpr std::uint32_t parts = 3;
    if (old.size > parts * node.size || node.size > parts * old.size) {
        return false;
    }
    std::unordered_set<std::uint64_t> known;
    for (StatementNode* child = &old + 1; child != old.end(); child = child->end()) {
        known.insert(child->own);
    }
    std::uint32_t shared = 0;
    for (StatementNode* child = &node + 1; child != node.end(); child = child->end()) {
        shared += known.erase(child->own) > 0 ? child->weight : 0;
    }
    return parts * shared >= std::max(weight_of_blocks(old), weight_of_blocks(node));
}

/// Pairs the functions and blocks that were edited as they moved, but kept their head and some of their statements.
void pair_by_heads(const std::vector<StatementNode*>& removed, const std::vector<StatementNode*>& largest_first) {
    RemovedIndex index(removed, &StatementNode::own);
    for (StatementNode* node : largest_first) {
        if (node->partner != nullptr || node->size == 1) {
            continue;
        }
        for (StatementNode* old : index.candidates_for(*node)) {
            if (old->whole != node->whole && !is_only_reindented(*old, *node) && share_their_contents(*old, *node)) {
                pair_with_contents(*old, *node);
                break;
            }
        }
    }
}

/// Detects a function, type or file that was both moved and renamed. Pairs `node` with a removed node if at least half
/// of `node`'s contents came from there.
void pair_by_contents(StatementNode& node) {
    std::map<std::pair<std::uint32_t, StatementNode*>, std::uint32_t> weight_by_source;
    for (StatementNode* child = &node + 1; child != node.end(); child = child->end()) {
        if (child->partner != nullptr && child->partner->parent()->partner == nullptr) {
            weight_by_source[{child->partner->file, child->partner->parent()}] += child->weight;
        }
    }
    const auto most = std::ranges::max_element(weight_by_source, {}, [](const auto& source) { return source.second; });
    if (most == weight_by_source.end() || 2 * most->second < weight_of_blocks(node)) {
        return;
    }
    if (StatementNode& old = *most->first.second; (old.parent() == nullptr) == (node.parent() == nullptr)) {
        pair_with_contents(old, node);
    }
}

std::vector<StatementNode*> left_over(std::vector<FileVersions>& files, StatementTree FileVersions::*version) {
    std::vector<StatementNode*> nodes;
    for (FileVersions& file : files) {
        for (StatementNode& node : (file.*version).nodes) {
            if (node.partner == nullptr && node.parent() != nullptr) {
                nodes.push_back(&node);
            }
        }
    }
    return nodes;
}

}  // namespace

void pair_moves(std::vector<FileVersions>& files) {
    const std::vector<StatementNode*> removed = left_over(files, &FileVersions::before);
    if (removed.empty()) {
        return;
    }
    std::vector<StatementNode*> added = left_over(files, &FileVersions::now);
    std::ranges::stable_sort(added, std::greater(), &StatementNode::weight);
    pair_unchanged(removed, added);
    pair_by_heads(removed, added);
    for (FileVersions& file : files) {
        // Go backwards, so that inner blocks are paired before the blocks around them.
        for (std::size_t i = file.now.nodes.size(); i-- > 0;) {
            if (StatementNode& node = file.now.nodes[i]; node.partner == nullptr && node.size > 1) {
                pair_by_contents(node);
            }
        }
    }
}

}  // namespace covscope::changes
