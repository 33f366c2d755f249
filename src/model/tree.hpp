#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace covscope {

/// The files of the repository at one revision or in the working tree. Text is read only when asked for.
/// Copies are cheap, and threads may share one.
class Tree {
public:
    /// Gives a listed file's text, or throws Error.
    using Reader = std::function<std::string(const std::string& path)>;

    /// `untracked` are the files that git neither tracks nor ignores.
    Tree(Strings tracked, Strings untracked, Reader reader);

    /// Tracked and untracked, sorted.
    const Strings& files() const;
    const Strings& untracked() const;
    /// The part of `files()` that lies anywhere below the folder.
    std::span<const std::string> under(std::string_view folder) const;
    bool has(std::string_view path) const;
    bool is_tracked(std::string_view path) const;
    /// The file at this path, else the only one that differs from it in letter case alone, else null.
    const std::string* find(std::string_view path) const;
    /// Its place in `files()`. For one of those very strings, that takes no search.
    std::optional<std::size_t> position_of(const std::string& path) const;
    /// The decoded text, or nothing if the tree has no such file.
    std::optional<std::string> read(const std::string& path) const;

    /// The same tree, which tells `observer` of each file that is read through it.
    Tree observed_by(std::function<void(const std::string& path)> observer) const;

private:
    struct Data;
    std::shared_ptr<const Data> data_;
    std::function<void(const std::string& path)> observer_;
};

}  // namespace covscope
