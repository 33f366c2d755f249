#include "base/hash_index.hpp"

#include <bit>
#include <utility>

namespace covscope {

HashIndex::HashIndex(std::size_t expected) : slots_(std::bit_ceil(2 * expected + 2)) {}

void HashIndex::add(std::size_t hash, std::size_t position) {
    if (2 * ++used_ > slots_.size()) {
        for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.key != 0) {
                place(slot);
            }
        }
    }
    place({key_of(hash), static_cast<std::uint32_t>(position)});
}

void HashIndex::place(Slot slot) {
    std::size_t at = wrapped(slot.key);
    while (slots_[at].key != 0) {
        at = wrapped(at + 1);
    }
    slots_[at] = slot;
}

}  // namespace covscope
