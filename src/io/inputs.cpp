#include "covscope/io/inputs.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include <boost/filesystem/operations.hpp>

#include "covscope/base/glob.hpp"
#include "covscope/base/paths.hpp"
#include "covscope/io/files.hpp"

namespace covscope::io {
namespace {

std::vector<InputFile> folder_inputs(const std::string& folder) {
    std::vector<InputFile> found;
    for (std::string& path : files_below(folder)) {
        found.push_back({.path = std::move(path), .from_folder = true});
    }
    return found;
}

/// The folder is apart from the pattern, since its own name may hold wildcard characters.
std::vector<InputFile> glob_inputs(const std::string& pattern, const std::string& folder) {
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
        // As in a shell, `out/shard-*` may name folders.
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
        const auto inside = folder_inputs(path);
        found.insert(found.end(), inside.begin(), inside.end());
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

std::vector<InputFile> expand(const std::string& argument, const std::string& folder) {
    const std::string path = join_path(folder, argument);
    if (argument.empty()) {
        return {};
    }
    if (is_file(path)) {
        return {{.path = path}};
    }
    if (is_folder(path)) {
        return folder_inputs(path);
    }
    return has_wildcard(argument) ? glob_inputs(normal_path(argument), folder) : std::vector<InputFile>{};
}

std::vector<InputFile> without_copies(std::vector<InputFile> files) {
    // A pipe has no size, and must not be read here.
    constexpr auto no_size = static_cast<std::uintmax_t>(-1);
    std::vector<std::uintmax_t> sizes;
    std::map<std::uintmax_t, int> files_of_size;
    for (const InputFile& file : files) {
        boost::system::error_code ignored;
        sizes.push_back(boost::filesystem::file_size(file.path, ignored));
        ++files_of_size[sizes.back()];
    }
    std::vector<InputFile> kept;
    std::map<std::size_t, std::size_t> kept_by_hash;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (sizes[i] != no_size && files_of_size[sizes[i]] > 1) {
            const auto [first, added] = kept_by_hash.emplace(content_hash(files[i].path), kept.size());
            if (!added && same_bytes(kept[first->second].path, files[i].path)) {
                kept[first->second].from_folder &= files[i].from_folder;
                continue;
            }
        }
        kept.push_back(std::move(files[i]));
    }
    return kept;
}

}  // namespace covscope::io
