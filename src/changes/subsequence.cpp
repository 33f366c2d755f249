#include "changes/subsequence.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <limits>
#include <unordered_map>
#include <utility>

namespace covscope::changes {
namespace {

/// The most insertions and deletions that one `EditSearch` tries before it stops.
constexpr std::ptrdiff_t most_edits = 200;

struct KeyCounts {
    std::size_t before = 0;
    std::size_t now = 0;
    /// The key's last index in the `SharedKeys` of the `before` list.
    std::size_t position = 0;
};

/// One of the two lists, reduced to the keys that occur in both. `positions` gives each key's index in the original
/// list.
struct SharedKeys {
    std::vector<std::uint64_t> keys;
    std::vector<std::size_t> positions;
};

/// Myers' diff algorithm: a greedy search for the fewest insertions and deletions between `from` and `to`.
class EditSearch {
public:
    EditSearch(const SharedKeys& before, const SharedKeys& now, IndexPair from, IndexPair to)
        : before_(before),
          now_(now),
          from_(from),
          width_(static_cast<std::ptrdiff_t>(to.before - from.before)),
          height_(static_cast<std::ptrdiff_t>(to.now - from.now)) {}

    /// Adds the pairs on the best path, and gives where that path ends.
    IndexPair run(std::vector<IndexPair>& pairs) {
        std::ptrdiff_t best = 0;
        for (std::ptrdiff_t edits = 0; edits <= most_edits; ++edits) {
            best = extend_paths(edits);
            if (progress(edits, best) == width_ + height_) {
                break;
            }
        }
        const std::ptrdiff_t edits = std::ssize(reach_) - 1;
        add_path(edits, best, pairs);
        return place(reach(edits, best), best);
    }

private:
    /// The furthest index in the first list that a path with `edits` edits reaches on this diagonal. Negative if no
    /// such path exists. A diagonal is the index in the first list minus the index in the second.
    std::ptrdiff_t reach(std::ptrdiff_t edits, std::ptrdiff_t diagonal) const {
        return diagonal < -edits || diagonal > edits
                   ? -1
                   : reach_[static_cast<std::size_t>(edits)][static_cast<std::size_t>((diagonal + edits) / 2)];
    }

    std::ptrdiff_t progress(std::ptrdiff_t edits, std::ptrdiff_t diagonal) const {
        return reach(edits, diagonal) < 0 ? -1 : 2 * reach(edits, diagonal) - diagonal;
    }

    /// Scores a path: its progress, minus the edits that it still needs to reach the end of both lists. Progress alone
    /// is a poor score when keys repeat: the path that gets furthest may do so by deleting items where the change
    /// really inserted some.
    std::pair<std::ptrdiff_t, std::ptrdiff_t> promise(std::ptrdiff_t edits, std::ptrdiff_t diagonal) const {
        const std::ptrdiff_t owed = std::abs(diagonal - (width_ - height_));
        return {
            reach(edits, diagonal) < 0 ? std::numeric_limits<std::ptrdiff_t>::min() : progress(edits, diagonal) - owed,
            -owed};
    }

    IndexPair place(std::ptrdiff_t x, std::ptrdiff_t diagonal) const {
        return {from_.before + static_cast<std::size_t>(x), from_.now + static_cast<std::size_t>(x - diagonal)};
    }

    /// The index in the first list just after the path's last edit. Negative if no edit leads to the diagonal.
    std::ptrdiff_t start(std::ptrdiff_t edits, std::ptrdiff_t diagonal) const {
        if (edits == 0) {
            return 0;
        }
        const std::ptrdiff_t above = reach(edits - 1, diagonal + 1);
        const std::ptrdiff_t left = reach(edits - 1, diagonal - 1);
        return std::max(above - diagonal <= height_ ? above : -1, left >= 0 && left < width_ ? left + 1 : -1);
    }

    /// Extends every path by one edit, and returns the diagonal with the best `promise`.
    std::ptrdiff_t extend_paths(std::ptrdiff_t edits) {
        reach_.emplace_back();
        std::ptrdiff_t best = -edits;
        for (std::ptrdiff_t diagonal = -edits; diagonal <= edits; diagonal += 2) {
            std::ptrdiff_t x = start(edits, diagonal);
            while (x >= 0 && x < width_ && x - diagonal < height_ &&
                   before_.keys[place(x, diagonal).before] == now_.keys[place(x, diagonal).now]) {
                ++x;
            }
            reach_.back().push_back(x);
            best = promise(edits, diagonal) > promise(edits, best) ? diagonal : best;
        }
        return best;
    }

    void add_path(std::ptrdiff_t edits, std::ptrdiff_t diagonal, std::vector<IndexPair>& pairs) const {
        const std::ptrdiff_t known = std::ssize(pairs);
        for (; edits >= 0; --edits) {
            const std::ptrdiff_t first = start(edits, diagonal);
            for (std::ptrdiff_t x = reach(edits, diagonal); x-- > first;) {
                pairs.push_back(place(x, diagonal));
            }
            diagonal += edits > 0 && reach(edits - 1, diagonal + 1) == first ? 1 : -1;
        }
        std::reverse(pairs.begin() + known, pairs.end());
    }

    const SharedKeys& before_;
    const SharedKeys& now_;
    IndexPair from_;
    std::ptrdiff_t width_;
    std::ptrdiff_t height_;
    std::vector<std::vector<std::ptrdiff_t>> reach_;
};

/// Given pairs sorted by `now`, finds the longest subsequence that also increases in `before`.
std::vector<IndexPair> longest_chain(const std::vector<IndexPair>& pairs) {
    std::vector<std::size_t> ends;
    std::vector<std::size_t> previous(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const auto at =
            std::ranges::partition_point(ends, [&](std::size_t end) { return pairs[end].before < pairs[i].before; });
        previous[i] = at == ends.begin() ? i : *std::prev(at);
        *(at == ends.end() ? ends.insert(at, i) : at) = i;
    }
    std::vector<IndexPair> chain(ends.size());
    for (std::size_t i = ends.empty() ? 0 : ends.back(), left = chain.size(); left-- > 0; i = previous[i]) {
        chain[left] = pairs[i];
    }
    return chain;
}

using CountsByKey = std::unordered_map<std::uint64_t, KeyCounts>;

SharedKeys shared_keys(const std::vector<std::uint64_t>& keys, const CountsByKey& counts) {
    SharedKeys shared;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (const KeyCounts& count = counts.at(keys[i]); keys[i] != 0 && count.before > 0 && count.now > 0) {
            shared.keys.push_back(keys[i]);
            shared.positions.push_back(i);
        }
    }
    return shared;
}

/// Pairs the keys that occur once in each list, as patience diff does, and runs the edit search only between those.
std::vector<IndexPair> pairs_by_unique_keys(const SharedKeys& before, const SharedKeys& now, CountsByKey& counts) {
    for (std::size_t i = 0; i < before.keys.size(); ++i) {
        counts[before.keys[i]].position = i;
    }
    std::vector<IndexPair> unique;
    for (std::size_t i = 0; i < now.keys.size(); ++i) {
        if (const KeyCounts& count = counts[now.keys[i]]; count.before == 1 && count.now == 1) {
            unique.push_back({count.position, i});
        }
    }
    std::vector<IndexPair> anchors = longest_chain(unique);
    anchors.push_back({before.keys.size(), now.keys.size()});
    std::vector<IndexPair> pairs;
    IndexPair from;
    for (const IndexPair anchor : anchors) {
        while (from.before < anchor.before && from.now < anchor.now) {
            from = EditSearch(before, now, from, anchor).run(pairs);
        }
        pairs.push_back(anchor);
        from = {anchor.before + 1, anchor.now + 1};
    }
    pairs.pop_back();
    return pairs;
}

}  // namespace

std::vector<IndexPair> common_subsequence(const std::vector<std::uint64_t>& before,
                                          const std::vector<std::uint64_t>& now) {
    CountsByKey counts(before.size() + now.size());
    for (const std::uint64_t key : before) {
        ++counts[key].before;
    }
    for (const std::uint64_t key : now) {
        ++counts[key].now;
    }
    const SharedKeys old_keys = shared_keys(before, counts);
    const SharedKeys new_keys = shared_keys(now, counts);
    const IndexPair end{old_keys.keys.size(), new_keys.keys.size()};
    std::vector<IndexPair> pairs;
    if (const IndexPair reached = EditSearch(old_keys, new_keys, {}, end).run(pairs);
        reached.before < end.before || reached.now < end.now) {
        pairs = pairs_by_unique_keys(old_keys, new_keys, counts);
    }
    for (IndexPair& pair : pairs) {
        pair = {old_keys.positions[pair.before], new_keys.positions[pair.now]};
    }
    return pairs;
}

}  // namespace covscope::changes
