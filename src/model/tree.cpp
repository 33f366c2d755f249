#include "covscope/model/tree.hpp"

#include <algorithm>
#include <mutex>
#include <unordered_map>
#include <utility>

namespace covscope {

struct Tree::Data {
    Strings files;
    Strings untracked;
    Reader reader;
    std::once_flag folded_once;
    /// Null where several files share the lower-case path.
    std::unordered_map<std::string, const std::string*> by_lower_case;
};

Tree::Tree(Strings tracked, Strings untracked, Reader reader) : data_(std::make_shared<Data>()) {
    data_->files = std::move(tracked);
    data_->files.insert(data_->files.end(), untracked.begin(), untracked.end());
    data_->untracked = std::move(untracked);
    data_->reader = std::move(reader);
    sort_unique(data_->files);
    sort_unique(data_->untracked);
}

const Strings& Tree::files() const {
    return data_->files;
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
    return std::binary_search(files().begin(), files().end(), path);
}

bool Tree::is_tracked(std::string_view path) const {
    return has(path) && !std::binary_search(data_->untracked.begin(), data_->untracked.end(), path);
}

std::optional<std::string> Tree::find_ignoring_case(std::string_view path) const {
    if (has(path)) {
        return std::string(path);
    }
    std::call_once(data_->folded_once, [&] {
        for (const std::string& file : files()) {
            if (const auto [entry, added] = data_->by_lower_case.emplace(lower(file), &file); !added) {
                entry->second = nullptr;
            }
        }
    });
    const auto found = data_->by_lower_case.find(lower(path));
    return found != data_->by_lower_case.end() && found->second != nullptr ? std::optional(*found->second)
                                                                           : std::nullopt;
}

std::optional<std::string> Tree::read(const std::string& path) const {
    return has(path) ? std::optional(data_->reader(path)) : std::nullopt;
}

}  // namespace covscope
