#include <algorithm>

#include "base/paths.hpp"
#include "mapping/steps.hpp"
#include "shipping/folders.hpp"

namespace covscope::mapping {
namespace {

bool ships(const std::string& file, const Components& components) {
    return std::ranges::any_of(components, [&](const Component& component) {
        return component.role == Role::shipped && std::ranges::binary_search(component.sources, file);
    });
}

/// Returns the file whose path ends with `end`. If several do, returns the one that ships. Returns null if that does
/// not single out one file.
const std::string* file_ending_with(std::string_view end, PathIndex& path_index) {
    constexpr std::size_t most_to_weigh = 16;
    const Suffixes::Group group = path_index.suffixes.closest(end);
    if (group.segments < segments_of(end).size() || group.entries.size() > most_to_weigh) {
        return nullptr;
    }
    std::vector<const std::string*> files;
    for (const Suffixes::Entry& entry : group.entries) {
        if (group.entries.size() == 1 || ships(*entry.file, path_index.target.components)) {
            files.push_back(entry.file);
        }
    }
    return files.size() == 1 ? files[0] : nullptr;
}

/// Builds a `FROM=TO` path map that turns the report path `from/rest` into `file`. `file` must end with `rest`.
std::string map_for(std::string_view from, std::string_view rest, const std::string& file) {
    return Root{std::string(from), std::string(without_last(segments_of(rest).size(), file))}.text();
}

}  // namespace

std::optional<std::pair<const std::string*, NearMiss>> near_miss(const Placement& placement, std::size_t index,
                                                                 PathIndex& path_index) {
    if (path_index.suffixes.closest(placement.paths[index].spellings[0]).segments == 0) {
        return std::nullopt;
    }
    for (const std::string& spelling : placement.spellings_for_maps(index, path_index.target.root)) {
        for (std::string_view from = parent_of(spelling); from.size() > 1; from = parent_of(from)) {
            const bool installed = shipping::holds_installed_packages(from);
            const std::size_t doubled = doubled_segments(from);
            const std::string* file = installed || doubled > 0
                                          ? file_ending_with(below(spelling, without_last(doubled, from)), path_index)
                                          : nullptr;
            if (file != nullptr) {
                return std::pair(
                    file, NearMiss{.kind = installed ? NearMiss::Kind::installed_copy : NearMiss::Kind::doubled_folder,
                                   .path_map = map_for(from, below(spelling, from), *file)});
            }
        }
    }
    return std::nullopt;
}

bool trace_map(const Root& root, const Placement& placement, PathIndex& path_index, UnusedMap& trace) {
    for (std::size_t index = 0; index < placement.paths.size(); ++index) {
        for (const std::string& spelling : root.from.empty()
                                               ? placement.paths[index].spellings
                                               : placement.spellings_for_maps(index, path_index.target.root)) {
            if (file_by(root, spelling, path_index.target.tree) != nullptr) {
                return true;
            }
            const auto rest = trace.mended.empty() ? rest_below(spelling, root.from) : std::nullopt;
            const std::string* file = rest ? file_ending_with(*rest, path_index) : nullptr;
            if (rest && (file != nullptr || trace.path.empty())) {
                trace.path = spelling;
                trace.leads_to = join_path(root.to, *rest);
                trace.mended = file != nullptr ? map_for(root.from, *rest, *file) : "";
            }
        }
    }
    return false;
}

}  // namespace covscope::mapping
