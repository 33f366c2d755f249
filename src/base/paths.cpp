#include "base/paths.hpp"

#include <algorithm>
#include <iterator>

#include "base/text.hpp"

namespace covscope {

std::string normal_path(std::string_view path) {
    std::string text(path);
    std::ranges::replace(text, '\\', '/');
    // Fast path: most paths need no further change, and a run can normalise hundreds of thousands.
    if (!contains(text, "./") && !contains(text, "//") && !text.ends_with('.') && !text.ends_with('/')) {
        return text;
    }
    const std::size_t drives = is_absolute(text) && !text.starts_with('/') ? 1 : 0;
    Strings kept;
    for (const std::string_view segment : segments_of(text)) {
        if (segment == ".." && kept.size() > drives && kept.back() != "..") {
            kept.pop_back();
        } else if (segment != ".") {
            kept.emplace_back(segment);
        }
    }
    return (text.starts_with('/') ? "/" : "") + join(kept, "/");
}

std::string join_path(std::string_view folder, std::string_view path) {
    if (folder.empty() || is_absolute(path)) {
        return normal_path(path);
    }
    return normal_path(std::string(folder).append("/").append(path));
}

bool is_absolute(std::string_view path) {
    if (path.size() >= 2 && is_letter(path[0]) && path[1] == ':') {
        return path.size() == 2 || path[2] == '/' || path[2] == '\\';
    }
    return path.starts_with('/') || path.starts_with('\\');
}

std::string_view parent_of(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    if (slash == std::string_view::npos || path == "/") {
        return {};
    }
    return path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string_view file_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string_view stem_of(std::string_view path) {
    const std::string_view name = file_name(path);
    return name.substr(0, name.rfind('.'));
}

std::string extension_of(std::string_view path) {
    const auto last = std::find_if(path.rbegin(), path.rend(), [](char c) { return c == '.' || c == '/'; });
    return last != path.rend() && *last == '.' ? lower({std::prev(last.base()), path.end()}) : "";
}

std::vector<std::string_view> segments_of(std::string_view path) {
    std::vector<std::string_view> segments;
    segments.reserve(static_cast<std::size_t>(std::ranges::count(path, '/')) + 1);
    for (std::size_t start = 0; start < path.size();) {
        const std::size_t end = std::min(path.find('/', start), path.size());
        if (end > start) {
            segments.push_back(path.substr(start, end - start));
        }
        start = end + 1;
    }
    return segments;
}

std::string_view top_folder_of(std::string_view path) {
    const std::size_t slash = path.find('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

bool is_under(std::string_view path, std::string_view folder) {
    return folder.empty() ||
           (path.size() > folder.size() && path.starts_with(folder) && (folder == "/" || path[folder.size()] == '/'));
}

std::string_view folder_holding(std::string_view path, std::string_view folder) {
    while (!is_under(path, folder)) {
        folder = parent_of(folder);
    }
    return folder;
}

std::string_view below(std::string_view path, std::string_view folder) {
    if (folder.empty() || !is_under(path, folder)) {
        return path;
    }
    return path.substr(folder == "/" ? 1 : folder.size() + 1);
}

}  // namespace covscope
