#include "manifests/native/build_folder.hpp"

#include <cstddef>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/files.hpp"

namespace covscope::manifests::native {
namespace {

/// Parses a `CMakeCache.txt`, whose lines have the form `NAME:TYPE=value`.
std::map<std::string, std::string> read_cache(const std::string& path) {
    std::map<std::string, std::string> cache;
    const std::string text = io::is_file(path) ? io::read_text(path) : "";
    for (const std::string_view line : lines_of(text)) {
        if (const std::size_t equals = line.find('='); equals != std::string_view::npos) {
            cache.emplace(line.substr(0, line.find_first_of(":=")), trim(line.substr(equals + 1)));
        }
    }
    return cache;
}

std::optional<std::string> part_below(std::string_view path, std::string_view folder) {
    if (path == folder) {
        return "";
    }
    return is_under(path, folder) ? std::optional(std::string(below(path, folder))) : std::nullopt;
}

/// The source folder's current path, assuming that it was moved together with the build folder, which is now `folder`.
std::string moved_along(const ConfiguredPaths& configured, std::string_view folder) {
    std::string_view common = configured.build;
    while (!common.empty() && !part_below(configured.source, common)) {
        common = parent_of(common);
        folder = parent_of(folder);
    }
    return join_path(folder, part_below(configured.source, common).value_or(""));
}

}  // namespace

BuildFolder::BuildFolder(const Checkout& checkout, std::string folder, const ConfiguredPaths& stated,
                         std::string manifest_name)
    : checkout_(checkout),
      folder_(std::move(folder)),
      manifest_name_(std::move(manifest_name)),
      cache_(read_cache(folder_ + "/CMakeCache.txt")) {
    const auto first_of = [](const std::string& a, const std::string& b, const std::string& c) {
        return normal_path(!a.empty() ? a : !b.empty() ? b : c);
    };
    configured_ = {.source = first_of(stated.source, cached("CMAKE_HOME_DIRECTORY"), checkout.root),
                   .build = first_of(stated.build, cached("CMAKE_CACHEFILE_DIR"), folder_)};
    source_ = manifest_name_.empty() ? "" : find_source();
    configured_root_ = configured_.source;
    for (std::size_t depth = source_ ? segments_of(*source_).size() : 0; depth > 0; --depth) {
        configured_root_ = std::string(parent_of(configured_root_));
    }
}

std::string BuildFolder::shown() const {
    return folder_ == checkout_.root ? "." : std::string(below(folder_, checkout_.root));
}

std::string BuildFolder::cached(const std::string& name) const {
    return value_at(cache_, name);
}

bool BuildFolder::is_this_project(const std::string& source) const {
    const auto script = checkout_.tree.read(join_path(source, manifest_name_));
    // Check that the manifest contains the project name from CMakeCache.txt. Also accept a manifest with
    // `project(${...`, since its name comes from a variable that another file may set.
    return script && (contains(*script, cached("CMAKE_PROJECT_NAME")) || contains(lower(*script), "project(${"));
}

std::optional<std::string> BuildFolder::find_source() const {
    if (auto here = part_below(io::real_path(configured_.source), checkout_.root)) {
        return checkout_.tree.has(join_path(*here, manifest_name_)) ? here : std::nullopt;
    }
    if (io::is_folder(configured_.source) && io::real_path(configured_.build) == io::real_path(folder_)) {
        return std::nullopt;
    }
    if (auto moved = part_below(moved_along(configured_, folder_), checkout_.root); moved && is_this_project(*moved)) {
        return moved;
    }
    // The source and build folders may have been mounted separately. Try each suffix of the old source path as a
    // repository folder, and finally the root.
    const auto segments = segments_of(configured_.source);
    for (std::size_t skipped = 0; skipped <= segments.size(); ++skipped) {
        const std::string ending = join({segments.begin() + static_cast<std::ptrdiff_t>(skipped), segments.end()}, "/");
        if (is_this_project(ending)) {
            return ending;
        }
    }
    return std::nullopt;
}

std::optional<std::string> BuildFolder::repository_path(std::string_view path) const {
    const std::string full = join_path(configured_.source, path);
    const auto found = part_below(full, configured_root_);
    return found ? found : part_below(io::real_path(full), checkout_.root);
}

std::optional<std::string> BuildFolder::repository_file(std::string_view path) const {
    const auto found = repository_path(path);
    const std::string* file = found ? checkout_.tree.find(*found) : nullptr;
    if (file == nullptr) {
        return std::nullopt;
    }
    const bool in_source_build = part_below(configured_.source, configured_.build).has_value();
    const bool generated = in_source_build ? contains(*file, "CMakeFiles/") || contains(*file, "_deps/")
                                           : is_under(join_path(configured_.source, path), configured_.build);
    return generated && !checkout_.tree.is_tracked(*file) ? std::nullopt : std::optional(*file);
}

std::optional<std::string> BuildFolder::manifest_of(std::string_view path) const {
    return repository_file(join_path(path, manifest_name_));
}

std::optional<std::string> BuildFolder::build_file(std::string_view path) const {
    const auto part = part_below(normal_path(path), configured_.build);
    const std::string file = join_path(folder_, part.value_or(""));
    return part && io::is_file(file) ? std::optional(file) : std::nullopt;
}

}  // namespace covscope::manifests::native
