#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/glob.hpp"
#include "base/paths.hpp"
#include "manifests/by_folder.hpp"
#include "manifests/packages/package.hpp"
#include "model/tree.hpp"
#include "sources/places.hpp"

// Which package a file lies in, and how it is entered there.
namespace covscope::manifests {

bool is_in_family(std::string_view path, std::string_view family);

/// Gives each source file to the `files` of the nearest project above it.
template <typename Project>
void hand_out_sources(const Tree& tree, std::string_view family, ByFolder<Project>& projects) {
    for (const std::string& path : tree.files()) {
        if (const auto owner = nearest_above(projects, path); owner != projects.end() && is_in_family(path, family)) {
            owner->second.files.push_back(path);
        }
    }
}

/// Whether the family has at least as many sources below the folder as all others, tests and scripts aside.
bool is_main_family(const Tree& tree, std::string_view folder, std::string_view family);

/// The place of a file inside a source root, where fewer names say that it does not ship than elsewhere.
/// `path` is relative to that root.
std::optional<sources::Place> place_among_sources(std::string_view path);

/// Patterns as manifests list them, relative to a folder: each matches a file, or a folder with all that it holds.
class PathPatterns {
public:
    /// Throws Error, located at `origin`, for a pattern with too many alternatives.
    void add(std::string_view pattern, const Location& origin);
    bool empty() const { return globs_.empty(); }
    bool matches(std::string_view path) const;
    /// Whether the path or a folder above it matches.
    bool covers(std::string_view path) const;

private:
    std::vector<Glob> globs_;
};

/// A condition with no reason is none. Reasons read on after "it is".
void ship(Package& package, const std::string& path, const Condition& condition = {});
void leave_out(Package& package, const std::string& path, const std::string& reason);
void leave_out(Package& package, const std::string& path, const sources::Place& place);
/// Leaves the file out if it has a place, and else ships it.
void ship_unless_placed(Package& package, const std::string& path, const std::optional<sources::Place>& place,
                        const Condition& condition = {});

}  // namespace covscope::manifests
