#include "model/lines.hpp"

#include <algorithm>
#include <bit>

namespace covscope {
namespace {

constexpr int block_width = 64;

bool is_line_number(long long number) {
    return number >= 0 && number <= Lines::highest_number;
}

std::uint64_t low_bits(long long count) {
    return count >= block_width ? ~std::uint64_t{0} : (std::uint64_t{1} << std::max(count, 0LL)) - 1;
}

std::size_t ones(std::uint64_t bits) {
    return static_cast<std::size_t>(std::popcount(bits));
}

}  // namespace

Lines::Bits& Lines::entry(std::vector<Bits>& sorted, int key) {
    if (!sorted.empty() && sorted.back().key == key) {
        return sorted.back();
    }
    const auto found = std::ranges::lower_bound(sorted, key, {}, &Bits::key);
    return found != sorted.end() && found->key == key ? *found : *sorted.insert(found, {.key = key});
}

void Lines::add(long long number, bool hit) {
    if (is_line_number(number)) {
        Bits& block = entry(blocks_, static_cast<int>(number / block_width));
        const std::uint64_t bit = std::uint64_t{1} << (number % block_width);
        block.present |= bit;
        block.hit |= hit ? bit : 0;
    }
}

void Lines::add_branch(long long number, bool hit) {
    if (is_line_number(number)) {
        Bits& line = entry(branches_, static_cast<int>(number));
        const std::uint64_t bit = line.present + 1;
        line.present |= bit;
        line.hit |= hit ? bit : 0;
    }
}

void Lines::add_branches(long long number, long long count, long long hit) {
    if (is_line_number(number) && count > 0) {
        Bits& line = entry(branches_, static_cast<int>(number));
        line.present |= low_bits(count);
        line.hit |= low_bits(std::min(hit, count));
    }
}

void Lines::merge(const Lines& other) {
    if (blocks_.empty() && branches_.empty()) {
        *this = other;
        return;
    }
    for (const auto list : {&Lines::blocks_, &Lines::branches_}) {
        for (const Bits& theirs : other.*list) {
            Bits& ours = entry(this->*list, theirs.key);
            ours.present |= theirs.present;
            ours.hit |= theirs.hit;
        }
    }
}

std::size_t Lines::count() const {
    std::size_t total = 0;
    for (const Bits& block : blocks_) {
        total += ones(block.present);
    }
    return total;
}

std::size_t Lines::count_hit() const {
    std::size_t total = 0;
    for (const Bits& block : blocks_) {
        total += ones(block.hit);
    }
    return total;
}

int Lines::last() const {
    return empty() ? 0 : (blocks_.back().key + 1) * block_width - 1 - std::countl_zero(blocks_.back().present);
}

bool Lines::has_any(LineRange range) const {
    for (auto block = std::ranges::lower_bound(blocks_, range.first / block_width, {}, &Bits::key);
         block != blocks_.end() && block->key <= range.last / block_width; ++block) {
        const long long start = static_cast<long long>(block->key) * block_width;
        if ((block->present & low_bits(range.last - start + 1) & ~low_bits(range.first - start)) != 0) {
            return true;
        }
    }
    return false;
}

std::optional<bool> Lines::hit_at(int number) const {
    const auto block = std::ranges::lower_bound(blocks_, number / block_width, {}, &Bits::key);
    const std::uint64_t bit = std::uint64_t{1} << (number % block_width);
    if (block == blocks_.end() || block->key != number / block_width || (block->present & bit) == 0) {
        return std::nullopt;
    }
    return (block->hit & bit) != 0;
}

bool Lines::includes(const Lines& other) const {
    return std::ranges::all_of(other.blocks_, [&](const Bits& theirs) {
        const auto ours = std::ranges::lower_bound(blocks_, theirs.key, {}, &Bits::key);
        return ours != blocks_.end() && ours->key == theirs.key && (theirs.present & ~ours->present) == 0;
    });
}

std::vector<Lines::Line> Lines::within(LineRange range) const {
    std::vector<Line> found;
    for (auto block = std::ranges::lower_bound(blocks_, range.first / block_width, {}, &Bits::key);
         block != blocks_.end() && block->key <= range.last / block_width; ++block) {
        for (int offset = 0; offset < block_width; ++offset) {
            const int number = block->key * block_width + offset;
            if ((block->present >> offset & 1) == 0 || number < range.first || number > range.last) {
                continue;
            }
            const auto branch = std::ranges::lower_bound(branches_, number, {}, &Bits::key);
            const Bits bits = branch != branches_.end() && branch->key == number ? *branch : Bits{};
            found.push_back({number, (block->hit >> offset & 1) != 0, ones(bits.present), ones(bits.hit)});
        }
    }
    return found;
}

}  // namespace covscope
