#include "io/inputs.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/files.hpp"

namespace covscope::io {
namespace {

std::vector<InputFile> folder_inputs(const std::string& folder, const FolderTest& enter) {
    std::vector<InputFile> found;
    for (std::string& path : files_below(folder, enter)) {
        found.push_back({.path = std::move(path), .from_folder = true});
    }
    return found;
}

/// `folder` is passed separately from `pattern`, since the folder's name may contain wildcard characters.
std::vector<InputFile> glob_inputs(const std::string& pattern, const std::string& folder, const FolderTest& may_enter) {
    const std::string fixed = Glob(pattern).fixed_folder();
    const std::string top = join_path(folder, fixed);
    const std::string_view rest = below(pattern, fixed);
    std::vector<InputFile> found;
    if (!is_folder(top)) {
        return found;
    }
    const Glob glob(rest);
    const std::size_t depth = contains(rest, "**") ? SIZE_MAX : segments_of(rest).size();
    Strings folders;
    const auto enter = [&](const std::string& path) {
        if (may_enter && !may_enter(path)) {
            return false;
        }
        // As in a shell, a glob such as `out/shard-*` can match folders. Remember the matching folders, so that their
        // files can be added after the walk.
        if (depth != SIZE_MAX && glob.matches(below(path, top))) {
            folders.push_back(path);
        }
        return segments_of(below(path, top)).size() < depth;
    };
    for (std::string& path : files_below(top, enter)) {
        if (glob.matches(below(path, top))) {
            found.push_back({.path = std::move(path), .from_folder = rest.ends_with("**") || rest.ends_with("**/*")});
        }
    }
    for (const std::string& path : folders) {
        append(found, folder_inputs(path, may_enter));
    }
    std::ranges::sort(found, {}, &InputFile::path);
    return found;
}

bool same_bytes(const std::string& first, const std::string& second) {
    FileReader a(first);
    FileReader b(second);
    for (std::string_view block = a.next(); block == b.next(); block = a.next()) {
        if (block.empty()) {
            return true;
        }
    }
    return false;
}

std::size_t content_hash(const std::string& path) {
    FileReader reader(path);
    std::size_t hash = 0;
    for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
        hash = hash * 31 + std::hash<std::string_view>()(block);
    }
    return hash;
}

}  // namespace

std::vector<InputFile> expand(const std::string& argument, const std::string& folder, const FolderTest& enter) {
    const std::string path = join_path(folder, argument);
    if (argument.empty()) {
        return {};
    }
    if (is_file(path)) {
        return {{.path = path}};
    }
    if (is_folder(path)) {
        return folder_inputs(path, enter);
    }
    return has_wildcard(argument) ? glob_inputs(normal_path(argument), folder, enter) : std::vector<InputFile>{};
}

std::map<std::string, std::string> first_copies(Strings paths) {
    sort_unique(paths);
    std::map<std::string, std::string> firsts;
    std::map<std::size_t, Strings> by_size;
    for (const std::string& path : paths) {
        firsts[path] = path;
        // Skip pipes, which have no size: reading one to compare it would consume its data.
        if (const auto size = size_of(path)) {
            by_size[*size].push_back(path);
        }
    }
    for (const auto& [size, group] : by_size) {
        std::map<std::size_t, std::string> by_hash;
        for (std::size_t i = 0; group.size() > 1 && i < group.size(); ++i) {
            const auto [first, added] = by_hash.emplace(content_hash(group[i]), group[i]);
            if (!added && same_bytes(first->second, group[i])) {
                firsts[group[i]] = first->second;
            }
        }
    }
    return firsts;
}

std::vector<InputFile> without_copies(std::vector<InputFile> files) {
    Strings paths;
    for (const InputFile& file : files) {
        paths.push_back(file.path);
    }
    const auto firsts = first_copies(std::move(paths));
    std::vector<InputFile> kept;
    std::map<std::string, std::size_t> kept_at;
    for (InputFile& file : files) {
        const auto [entry, added] = kept_at.emplace(firsts.at(file.path), kept.size());
        if (added) {
            kept.push_back(std::move(file));
        } else {
            kept[entry->second].from_folder &= file.from_folder;
        }
    }
    return kept;
}

}  // namespace covscope::io
