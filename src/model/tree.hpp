#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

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

    /// The paths of all files, tracked and untracked, in sorted order.
    const Strings& files() const;
    const Strings& untracked() const;
    /// The part of `files()` that lies anywhere below the folder.
    std::span<const std::string> under(std::string_view folder) const;
    bool has(std::string_view path) const;
    bool is_tracked(std::string_view path) const;
    /// Finds the file at this path. If there is none, finds the file whose path differs only in letter case, provided
    /// there is exactly one. Otherwise returns null.
    const std::string* find(std::string_view path) const;
    /// The index of the path in `files()`. No search is needed if `path` refers to an element of `files()` itself.
    std::optional<std::size_t> position_of(const std::string& path) const;
    /// The decoded text, or nothing if the tree has no such file.
    std::optional<std::string> read(const std::string& path) const;

    /// Calls `Examine` with a file's path and text, and caches the result for the life of the tree. Revisions that
    /// share the file share the result. The text is empty if the path is not in the tree.
    template <auto Examine>
    const auto& examined(const std::string& path) const {
        using Value = std::invoke_result_t<decltype(Examine), const std::string&, const std::string&>;
        return *static_cast<const Value*>(kept_result(&examiner_for<Examine>, path));
    }

    /// Fills the cache of `examined` for these files, on all cores. A file that gives an Error is skipped.
    template <auto Examine>
    void examine_ahead(const std::vector<const std::string*>& paths) const {
        examine_each(&examiner_for<Examine>, paths);
    }

    /// Makes the tree of another revision from this tree. The new tree shares this tree's tracked files, except those
    /// in `removed`. `own` lists the files that are new or different in that revision, and `reader` is called only for
    /// those.
    Tree other_revision(Strings removed, Strings own, Reader reader) const;

private:
    using Examiner = std::shared_ptr<const void> (*)(const std::string& path, const std::string& text);
    struct Data;

    /// The variable's address is a cache key, so it must differ for each `Examine`. It is not const because a linker
    /// may merge identical constants.
    template <auto Examine>
    static inline Examiner examiner_for =
        [](const std::string& path, const std::string& text) -> std::shared_ptr<const void> {
        return std::make_shared<decltype(Examine(path, text))>(Examine(path, text));
    };

    /// Gives the cached result, computing it if need be. The examiner's address is the cache key.
    const void* kept_result(const Examiner* examiner, const std::string& path) const;
    /// Whether the result is cached, or a thread is computing it.
    bool is_examined(const Examiner* examiner, const std::string& path) const;
    void examine_each(const Examiner* examiner, const std::vector<const std::string*>& paths) const;

    std::shared_ptr<Data> data_;
};

}  // namespace covscope
