#pragma once

#include <string>
#include <utility>
#include <vector>

#include "model/tree.hpp"

namespace covscope {

/// Stores one value for each file of a tree. A lookup is faster if `path` is a reference to an element of
/// `tree.files()`, since it then needs no hashing.
template <typename Value>
class ByFile {
public:
    explicit ByFile(Tree tree) : tree_(std::move(tree)), values_(tree_.files().size()) {}

    const Strings& paths() const { return tree_.files(); }

    /// Gives a default-constructed value for a path that is not in the tree.
    const Value& operator[](const std::string& path) const {
        static const Value blank{};
        const auto position = tree_.position_of(path);
        return position ? values_[*position] : blank;
    }

    /// Null for a path that is not in the tree.
    Value* find(const std::string& path) {
        const auto position = tree_.position_of(path);
        return position ? &values_[*position] : nullptr;
    }

private:
    Tree tree_;
    std::vector<Value> values_;
};

}  // namespace covscope
