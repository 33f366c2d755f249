#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "definitions/languages/names.hpp"
#include "definitions/outline.hpp"

namespace covscope::definitions {

/// Tracks the open blocks while reading, line by line, a language in which indentation delimits blocks.
class OpenBlocks {
public:
    /// Closes the blocks that end before a line with this indent.
    void start_line(int indent) {
        while (!blocks_.empty() && blocks_.back().indent >= indent) {
            blocks_.pop_back();
        }
    }
    /// Opens a block. For a class's body, `holder` is the class's index in the outline. For a function's body, it is
    /// empty.
    void open(int indent, std::optional<std::size_t> holder) {
        blocks_.push_back({indent, blocks_.size() < deepest_scope ? holder : std::nullopt});
    }

    bool in_function() const { return !blocks_.empty() && !blocks_.back().holder; }
    std::optional<std::size_t> holder() const { return blocks_.empty() ? std::nullopt : blocks_.back().holder; }
    Strings scopes(const TestOutline& outline) const { return holder() ? outline[*holder()].scopes : Strings{}; }

private:
    struct Block {
        int indent;
        std::optional<std::size_t> holder;
    };

    std::vector<Block> blocks_;
};

}  // namespace covscope::definitions
