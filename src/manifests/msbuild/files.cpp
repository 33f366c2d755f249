#include "manifests/msbuild/files.hpp"

#include "base/paths.hpp"

namespace covscope::manifests::msbuild {

std::string full_path(std::string_view path) {
    std::string full(virtual_root);
    return path.empty() ? full : full.append("/").append(path);
}

std::optional<std::string_view> repository_path(std::string_view full) {
    if (full == virtual_root) {
        return "";
    }
    return is_under(full, virtual_root) ? std::optional(below(full, virtual_root)) : std::nullopt;
}

PathPattern::PathPattern(const std::string& full)
    : glob_(full, {.ignore_case = true, .sets = false}), suffix_(full.substr(full.find_last_of("*?/") + 1)) {}

bool PathPattern::matches(std::string_view full) const {
    // The two ends settle most cases, and far more cheaply than the glob.
    return full.size() >= suffix_.size() && iequals(full.substr(full.size() - suffix_.size()), suffix_) &&
           iequals(full.substr(0, fixed_folder().size()), fixed_folder()) && glob_.matches(full);
}

const std::string* Files::find(std::string_view full) const {
    const auto path = repository_path(full);
    return path ? tree_.find(*path) : nullptr;
}

std::optional<std::string_view> Files::find_folder(std::string_view path) {
    if (!tree_.under(path).empty()) {
        return path;
    }
    if (folders_by_lower_case_.empty()) {
        for (const std::string& file : tree_.files()) {
            std::string_view folder = parent_of(file);
            while (folders_by_lower_case_.try_emplace(lower(folder), folder).second) {
                folder = parent_of(folder);
            }
        }
    }
    const auto found = folders_by_lower_case_.find(lower(path));
    return found == folders_by_lower_case_.end() ? std::nullopt : std::optional(found->second);
}

bool Files::exists(std::string_view full) {
    const auto path = repository_path(full);
    return path && (find(full) != nullptr || find_folder(*path));
}

std::vector<const std::string*> Files::matching(const std::string& full) {
    const PathPattern pattern(full);
    const auto fixed = repository_path(pattern.fixed_folder());
    const auto folder = fixed ? find_folder(*fixed) : std::nullopt;
    std::vector<const std::string*> found;
    if (folder) {
        std::string candidate = full_path("") + "/";
        for (const std::string& path : tree_.under(*folder)) {
            if (pattern.matches(candidate.replace(virtual_root.size() + 1, std::string::npos, path))) {
                found.push_back(&path);
            }
        }
    }
    return found;
}

std::optional<std::string> Files::folder_above_with(std::string_view full_folder, std::string_view name) const {
    for (std::string_view folder = full_folder; repository_path(folder); folder = parent_of(folder)) {
        if (find(join_path(folder, name)) != nullptr) {
            return std::string(folder);
        }
    }
    return std::nullopt;
}

const ProjectFile& Files::document(const std::string& path) {
    auto found = documents_.find(path);
    if (found == documents_.end()) {
        found = documents_.emplace(path, ProjectFile{path, io::parse_xml(path, tree_.read(path).value_or(""))}).first;
    }
    return found->second;
}

}  // namespace covscope::manifests::msbuild
