#include "io/listings.hpp"

#include <algorithm>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "base/lists.hpp"
#include "base/parallel.hpp"
#include "base/paths.hpp"
#include "io/files.hpp"

namespace covscope::io {
namespace {

/// The files that one folder should contain, according to a list of paths.
struct ExpectedFolder {
    std::string_view path;
    /// The names of the files, sorted.
    std::vector<std::string_view> files{};
};

class ExpectedFolders {
public:
    explicit ExpectedFolders(const Strings& paths) {
        add("");
        for (const std::string& path : paths) {
            add(parent_of(path)).files.push_back(file_name(path));
        }
    }

    const std::vector<ExpectedFolder>& all() const { return folders_; }
    bool contains(std::string_view path) const { return positions_.contains(path); }

private:
    /// Also adds the folder's ancestors.
    ExpectedFolder& add(std::string_view path) {
        const auto [entry, is_new] = positions_.try_emplace(path, folders_.size());
        const std::size_t position = entry->second;
        if (is_new) {
            folders_.push_back({path});
            add(parent_of(path));
        }
        return folders_[position];
    }

    std::vector<ExpectedFolder> folders_;
    std::unordered_map<std::string_view, std::size_t> positions_;
};

DiskDifference difference_in(const std::string& root, const ExpectedFolder& folder, const ExpectedFolders& folders) {
    const std::string start = folder.path.empty() ? "" : std::string(folder.path) + "/";
    const std::string on_disk = root + "/" + start;
    DiskDifference difference;
    std::vector<bool> is_listed(folder.files.size());
    std::error_code ignored;
    for (const FolderEntry& entry : list_folder(on_disk, ignored)) {
        const auto [first, last] = std::equal_range(folder.files.begin(), folder.files.end(), entry.name);
        std::fill_n(is_listed.begin() + (first - folder.files.begin()), last - first, true);
        if (entry.kind == FolderEntry::Kind::folder ? !folders.contains(start + entry.name) : first == last) {
            difference.unexpected.push_back(start + entry.name);
        }
    }
    for (std::size_t i = 0; i < folder.files.size(); ++i) {
        // A name that is absent from the folder's listing may still exist, so check its path directly. The file system
        // may ignore letter case, or may forbid listing the folder.
        if (const std::string_view name = folder.files[i]; !is_listed[i] && is_missing(on_disk + std::string(name))) {
            difference.missing.push_back(start + std::string(name));
        }
    }
    return difference;
}

}  // namespace

DiskDifference compare_with_disk(const std::string& root, const Strings& paths) {
    constexpr std::size_t folders_per_thread = 64;
    const ExpectedFolders folders(paths);
    std::vector<DiskDifference> parts(folders.all().size());
    for_each_in_parallel(
        parts.size(), [&](std::size_t i) { parts[i] = difference_in(root, folders.all()[i], folders); },
        folders_per_thread);
    DiskDifference whole;
    for (const DiskDifference& part : parts) {
        append(whole.missing, part.missing);
        append(whole.unexpected, part.unexpected);
    }
    sort_unique(whole.missing);
    sort_unique(whole.unexpected);
    return whole;
}

Strings links_among(const std::string& root, const Strings& paths) {
    const std::string top = root + "/";
    std::unordered_set<std::string_view> listed;
    Strings links;
    for (const std::string& path : paths) {
        if (!listed.insert(parent_of(path)).second) {
            continue;
        }
        const std::string start = path.substr(0, path.size() - file_name(path).size());
        std::error_code ignored;
        for (const FolderEntry& entry : list_folder(top + start, ignored)) {
            if (entry.kind == FolderEntry::Kind::link && std::ranges::binary_search(paths, start + entry.name)) {
                links.push_back(start + entry.name);
            }
        }
    }
    std::ranges::sort(links);
    return links;
}

}  // namespace covscope::io
