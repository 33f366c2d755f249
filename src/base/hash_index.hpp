#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace covscope {

/// A hash index into a list that the caller keeps: it maps an item's hash to the item's position. The table is one flat
/// array for speed. With an entry for each file of a large repository, the node-based standard maps spend most of their
/// time on cache misses.
class HashIndex {
public:
    explicit HashIndex(std::size_t expected = 0);

    void add(std::size_t hash, std::size_t position);

    /// The first position added with this hash for which `accepts` is true. `accepts` must compare the items, since it
    /// may also be called with positions that have another hash.
    template <typename Accepts>
    std::optional<std::size_t> find(std::size_t hash, Accepts accepts) const {
        const std::uint32_t key = key_of(hash);
        for (std::size_t at = wrapped(key); slots_[at].key != 0; at = wrapped(at + 1)) {
            if (slots_[at].key == key && accepts(slots_[at].position)) {
                return slots_[at].position;
            }
        }
        return std::nullopt;
    }

private:
    /// A slot is free while its key is 0. At least half of the slots are kept free.
    struct Slot {
        std::uint32_t key = 0;
        std::uint32_t position = 0;
    };

    static std::uint32_t key_of(std::uint64_t hash) { return static_cast<std::uint32_t>(hash ^ hash >> 32) | 1U << 31; }
    std::size_t wrapped(std::size_t at) const { return at & (slots_.size() - 1); }
    void place(Slot slot);

    std::vector<Slot> slots_;
    std::size_t used_ = 0;
};

}  // namespace covscope
