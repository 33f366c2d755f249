#include "model/tree.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/hash_index.hpp"
#include "base/lists.hpp"

namespace covscope {

struct Tree::Data {
    Strings files;
    Strings untracked;
    Reader reader;
    HashIndex by_path;
};

Tree::Tree(Strings tracked, Strings untracked, Reader reader) {
    sort_unique(untracked);
    sort_unique(tracked);
    const auto middle = tracked.insert(tracked.end(), untracked.begin(), untracked.end());
    std::inplace_merge(tracked.begin(), middle, tracked.end());
    sort_unique(tracked);
    HashIndex by_path(tracked.size());
    for (std::size_t position = 0; position < tracked.size(); ++position) {
        by_path.add(hash_ignoring_case(tracked[position]), position);
    }
    data_ =
        std::make_shared<Data>(Data{std::move(tracked), std::move(untracked), std::move(reader), std::move(by_path)});
}

const Strings& Tree::files() const {
    return data_->files;
}

const Strings& Tree::untracked() const {
    return data_->untracked;
}

std::span<const std::string> Tree::under(std::string_view folder) const {
    if (folder.empty()) {
        return files();
    }
    // '0' is the character after '/'.
    const auto from = [&](char next) { return std::ranges::lower_bound(files(), std::string(folder) + next); };
    return {from('/'), from('0')};
}

bool Tree::has(std::string_view path) const {
    const std::string* file = find(path);
    return file != nullptr && *file == path;
}

bool Tree::is_tracked(std::string_view path) const {
    return has(path) && !std::binary_search(untracked().begin(), untracked().end(), path);
}

const std::string* Tree::find(std::string_view path) const {
    const std::size_t hash = hash_ignoring_case(path);
    const std::string* alike = nullptr;
    std::size_t count = 0;
    const auto same = data_->by_path.find(hash, [&](std::size_t position) {
        const std::string& file = files()[position];
        if (file != path && iequals(file, path)) {
            alike = &file;
            ++count;
        }
        return file == path;
    });
    return same ? &files()[*same] : count == 1 ? alike : nullptr;
}

std::optional<std::size_t> Tree::position_of(const std::string& path) const {
    const std::string* first = files().data();
    const bool is_ours = !std::less()(&path, first) && std::less()(&path, first + files().size());
    const std::string* file = is_ours ? &path : find(path);
    return is_ours || (file != nullptr && *file == path) ? std::optional<std::size_t>(file - first) : std::nullopt;
}

std::optional<std::string> Tree::read(const std::string& path) const {
    if (observer_) {
        observer_(path);
    }
    return has(path) ? std::optional(data_->reader(path)) : std::nullopt;
}

Tree Tree::observed_by(std::function<void(const std::string& path)> observer) const {
    Tree observed = *this;
    observed.observer_ = std::move(observer);
    return observed;
}

}  // namespace covscope
