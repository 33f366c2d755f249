#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "manifests/discover.hpp"

namespace covscope::manifests::native {

/// Where the build tool saw the two folders. They differ from today's when it ran in a container or on another machine.
struct ConfiguredPaths {
    std::string source;
    std::string build;
};

/// A configured build folder, and the way from the absolute paths in its files to this checkout.
class BuildFolder {
public:
    /// `stated` is what the tool's own files say; an empty path is taken from `CMakeCache.txt`. With no name of a
    /// manifest, the stated source folder is the repository's root.
    BuildFolder(const Checkout& checkout, std::string folder, const ConfiguredPaths& stated, std::string manifest_name);

    /// Where it is now.
    const std::string& folder() const { return folder_; }
    /// As output shows it.
    std::string shown() const;
    const ConfiguredPaths& configured() const { return configured_; }
    /// The repository folder that it builds, unless it builds another project.
    const std::optional<std::string>& source() const { return source_; }
    /// A value from `CMakeCache.txt`, or nothing.
    std::string cached(const std::string& name) const;

    // These take a path as the tool wrote it: absolute, or relative to the source folder.

    std::optional<std::string> repository_path(std::string_view path) const;
    /// Only a file of the repository that the build did not generate or download.
    std::optional<std::string> repository_file(std::string_view path) const;
    /// The manifest of a source folder.
    std::optional<std::string> manifest_of(std::string_view path) const;
    /// Where a file of the build folder is now, if it is there.
    std::optional<std::string> build_file(std::string_view path) const;

private:
    std::optional<std::string> find_source() const;
    bool is_this_project(const std::string& source) const;

    const Checkout& checkout_;
    std::string folder_;
    std::string manifest_name_;
    std::map<std::string, std::string> cache_;
    ConfiguredPaths configured_;
    std::optional<std::string> source_;
    std::string configured_root_;
};

}  // namespace covscope::manifests::native
