#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "covscope/model/tree.hpp"

namespace covscope::mapping {

/// Finds a tree's files by the last segments of their paths, in any letter case. It is built on first use.
class Suffixes {
public:
    struct Entry {
        std::string reversed;
        const std::string* file;
    };
    struct Group {
        std::span<const Entry> entries;
        std::size_t segments = 0;
    };

    explicit Suffixes(const Tree& tree) : tree_(tree) {}

    /// The files that share the most trailing segments with the path, and how many that is.
    Group closest(std::string_view path);

private:
    const Tree& tree_;
    std::vector<Entry> sorted_;
};

}  // namespace covscope::mapping
