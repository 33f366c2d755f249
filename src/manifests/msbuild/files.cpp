#include "manifests/msbuild/files.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::manifests::msbuild {
namespace {

/// Whether `text` ends with `ending`, ignoring case. It compares from the end, where paths differ soonest.
bool ends_alike(std::string_view text, std::string_view ending) {
    return text.size() >= ending.size() && std::equal(ending.rbegin(), ending.rend(), text.rbegin(),
                                                      [](char a, char b) { return lower(a) == lower(b); });
}

std::string whole_text(const std::string& /*path*/, const std::string& text) {
    return text;
}

}  // namespace

const std::string& kept_text(const Tree& tree, const std::string& path) {
    return tree.examined<whole_text>(path);
}

std::string full_path(std::string_view path) {
    std::string full;
    full.reserve(virtual_root.size() + 1 + path.size());
    full.append(virtual_root).append(path.empty() ? "" : "/").append(path);
    return full;
}

std::optional<std::string_view> repository_path(std::string_view full) {
    if (full == virtual_root) {
        return "";
    }
    return is_under(full, virtual_root) ? std::optional(below(full, virtual_root)) : std::nullopt;
}

PathPattern::PathPattern(const std::string& full)
    : fixed_folder_(parent_of(std::string_view(full).substr(0, full.find_first_of("*?")))),
      below_folder_(std::string_view(full).substr(fixed_folder_.size()), {.ignore_case = true, .sets = false}),
      suffix_(full.substr(full.find_last_of("*?/") + 1)) {}

bool PathPattern::may_match(std::string_view path) const {
    return ends_alike(path, suffix_);
}

bool PathPattern::matches(std::string_view full) const {
    // Test the prefix and the suffix first: they reject most paths, and cost far less than the glob.
    const std::string_view start = full.substr(0, fixed_folder_.size());
    const std::string_view rest = full.substr(start.size());
    return may_match(full) && (rest.empty() || rest[0] == '/' || start.size() <= 1) &&
           (start == fixed_folder_ || ends_alike(start, fixed_folder_)) && below_folder_.matches(rest);
}

const std::string* Files::find(std::string_view full) const {
    const auto path = repository_path(full);
    return path ? tree_.find(questions_.places.emplace_back(*path)) : nullptr;
}

std::optional<std::string_view> Files::find_folder(std::string_view path) {
    questions_.places.emplace_back(path);
    if (!tree_.under(path).empty()) {
        return path;
    }
    if (folders_by_lower_case_.empty()) {
        std::string_view previous = "/";
        for (const std::string& file : tree_.files()) {
            std::string_view folder = parent_of(file);
            const bool is_new = std::exchange(previous, folder) != folder;
            while (is_new && folders_by_lower_case_.try_emplace(lower(folder), folder).second) {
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
            if (pattern.may_match(path) &&
                pattern.matches(candidate.replace(virtual_root.size() + 1, std::string::npos, path))) {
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

const std::string& Files::text(const std::string& path) const {
    questions_.texts.push_back(path);
    return kept_text(tree_, path);
}

const ProjectFile& Files::document(const std::string& path) {
    const std::string& content = text(path);
    auto found = documents_.find(path);
    if (found == documents_.end()) {
        found = documents_.emplace(path, ProjectFile{path, io::parse_xml(path, content)}).first;
    }
    return found->second;
}

Questions Files::take_questions() {
    sort_unique(questions_.texts);
    return std::exchange(questions_, {});
}

}  // namespace covscope::manifests::msbuild
