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

    /// Numbers past this are compilers' markers for "no line", such as 0xFEEFEE, and are dropped.
    static constexpr long long highest_number = 10'000'000;

    /// A line is hit if any record of it is.
    void add(long long number, bool hit);
    /// One more branch of the line, after those that it has. A line keeps its first 64.
    void add_branch(long long number, bool hit);
    /// For formats that give only how many of the line's branches ran.
    void add_branches(long long number, long long count, long long hit);
    void merge(const Lines& other);

    bool empty() const { return blocks_.empty(); }
    bool has_branches() const { return !branches_.empty(); }
    std::size_t count() const;
    std::size_t count_hit() const;
    /// The highest line number, or 0.
    int last() const;
    bool has_any(LineRange range) const;
    /// Whether it lists every line that the other does.
    bool includes(const Lines& other) const;
    std::vector<Line> within(LineRange range) const;
    std::vector<Line> all() const { return within({0, last()}); }
    /// Whether the line has a hit, or nothing if it is not listed.
    std::optional<bool> hit_at(int number) const;
    /// Whether both list the same lines with the same hits, whatever their branches.
    bool has_same_hits(const Lines& other) const { return blocks_ == other.blocks_; }

private:
    /// The 64 lines from `64 * key` on, or the branches of line `key`.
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
