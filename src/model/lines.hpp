#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "covscope/model/result.hpp"

namespace covscope {

/// The executable lines and branches of one file, and which of them ran. It costs about three bits a line, so
/// every file of a large report can be kept.
class Lines {
public:
    using Line = LineResult;

    /// Higher line numbers are dropped. Compilers use such numbers, like 0xFEEFEE, to mean "no line".
    static constexpr long long highest_number = 10'000'000;

    /// If a line is added several times, one hit is enough to mark it as hit.
    void add(long long number, bool hit);
    /// Appends one branch to the line. Only a line's first 64 branches are kept.
    void add_branch(long long number, bool hit);
    /// Appends `count` branches to the line, of which `hit` ran. This is for formats that give only those two totals.
    void add_branches(long long number, long long count, long long hit);
    void merge(const Lines& other);

    bool empty() const { return blocks_.empty(); }
    bool has_branches() const { return !branches_.empty(); }
    std::size_t count() const;
    std::size_t count_hit() const;
    /// The highest line number, or 0.
    int last() const;
    bool has_any(LineRange range) const;
    /// Whether every line listed in `other` is listed here too.
    bool includes(const Lines& other) const;
    std::vector<Line> within(LineRange range) const;
    std::vector<Line> all() const { return within({0, last()}); }
    /// Whether the line has a hit, or nothing if it is not listed.
    std::optional<bool> hit_at(int number) const;
    /// Whether `other` lists the same lines with the same hits. Branches are not compared.
    bool has_same_hits(const Lines& other) const { return blocks_ == other.blocks_; }

private:
    /// A pair of 64-bit masks. In `blocks_`, the bits are the 64 lines that start at line `64 * key`. In `branches_`,
    /// the bits are the branches of line `key`.
    struct Bits {
        int key = 0;
        std::uint64_t present = 0;
        std::uint64_t hit = 0;

        bool operator==(const Bits&) const = default;
    };

    static Bits& entry(std::vector<Bits>& sorted, int key);

    std::vector<Bits> blocks_;
    std::vector<Bits> branches_;
};

}  // namespace covscope
