#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/hash_index.hpp"
#include "model/tree.hpp"

namespace covscope::mapping {

/// Finds a tree's files by the last segments of their paths, ignoring letter case. The index is built lazily, as
/// look-ups need it.
class Suffixes {
public:
    struct Entry {
        const std::string* file;
        /// The file's path without the trailing segments that all files in its node share. In the node for
        /// `src/a.ts`, the file `web/src/a.ts` has the start `web`.
        std::string_view start;
    };

    struct Group {
        std::span<const Entry> entries;
        std::size_t segments = 0;
    };

    explicit Suffixes(const Tree& tree) : tree_(tree) {}

    /// The files that share the most trailing segments with the path, and how many that is.
    Group closest(std::string_view path);

private:
    /// A node of a trie that indexes paths from their last segment backwards. For example, the node `a.ts` holds all
    /// files of that name. Its child with the `segment` `src` holds the files that end in `src/a.ts`.
    struct Node {
        std::size_t parent = 0;
        std::string_view segment;
        std::vector<Entry> entries;
        bool has_children = false;
    };

    std::optional<std::size_t> child(std::size_t parent, std::string_view segment) const;
    void add_children(std::size_t parent);

    const Tree& tree_;
    std::deque<Node> nodes_;
    HashIndex by_parent_and_segment_;
};

/// How many trailing segments the path and the file share, ignoring letter case.
std::size_t segments_shared(std::string_view path, std::string_view file);

}  // namespace covscope::mapping
