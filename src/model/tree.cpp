#include "covscope/model/tree.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <utility>

#include "covscope/base/lists.hpp"

namespace covscope {

namespace {

/// FNV-1a, the same for every letter case.
std::size_t folded_hash(std::string_view path) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char c : path) {
        hash = (hash ^ static_cast<unsigned char>(lower(c))) * 0x100000001B3;
    }
    return hash;
}

}  // namespace

struct Tree::Data {
    Strings files;
    Strings untracked;
    Reader reader;
    std::unordered_multimap<std::size_t, const std::string*> by_hash;
};

Tree::Tree(Strings tracked, Strings untracked, Reader reader) : data_(std::make_shared<Data>()) {
    data_->files = std::move(tracked);
    append(data_->files, untracked);
    data_->untracked = std::move(untracked);
    data_->reader = std::move(reader);
    sort_unique(data_->files);
    sort_unique(data_->untracked);
    data_->by_hash.reserve(files().size());
    for (const std::string& file : files()) {
        data_->by_hash.emplace(folded_hash(file), &file);
    }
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
    const std::string* file = find(path);
    return file != nullptr && *file == path;
}

bool Tree::is_tracked(std::string_view path) const {
    return has(path) && !std::binary_search(data_->untracked.begin(), data_->untracked.end(), path);
}

const std::string* Tree::find(std::string_view path) const {
    const std::string* alike = nullptr;
    std::size_t count = 0;
    for (auto [entry, last] = data_->by_hash.equal_range(folded_hash(path)); entry != last; ++entry) {
        if (*entry->second == path) {
            return entry->second;
        }
        if (iequals(*entry->second, path)) {
            alike = entry->second;
            ++count;
        }
    }
    return count == 1 ? alike : nullptr;
}

std::optional<std::string> Tree::read(const std::string& path) const {
    return has(path) ? std::optional(data_->reader(path)) : std::nullopt;
}

}  // namespace covscope
