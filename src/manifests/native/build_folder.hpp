#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "manifests/discover.hpp"

namespace covscope::manifests::native {

/// The source and build folders as the build tool saw them. They differ from the current paths if the tool ran in a
/// container or on another machine.
struct ConfiguredPaths {
    std::string source;
    std::string build;
};

/// A configured build folder. It maps the absolute paths in its files to this checkout.
class BuildFolder {
public:
    /// `stated` holds the source and build folders as the build tool's own files give them. If either is empty, it is
    /// read from `CMakeCache.txt`. An empty `manifest_name` means that the source folder is taken to be the
    /// repository's root.
    BuildFolder(const Checkout& checkout, std::string folder, const ConfiguredPaths& stated, std::string manifest_name);

    /// The folder's current path.
    const std::string& folder() const { return folder_; }
    /// The folder's name in messages.
    std::string shown() const;
    const ConfiguredPaths& configured() const { return configured_; }
    /// The build's source folder, as a repository path. Nothing if the build belongs to another project.
    const std::optional<std::string>& source() const { return source_; }
    /// A value from `CMakeCache.txt`, or nothing.
    std::string cached(const std::string& name) const;

    // This function and the next two take a path as the tool wrote it: absolute, or relative to the source folder.

    std::optional<std::string> repository_path(std::string_view path) const;
    /// Like `repository_path`, but only for a file that exists and that the build did not generate or download.
    std::optional<std::string> repository_file(std::string_view path) const;
    /// The manifest of a source folder.
    std::optional<std::string> manifest_of(std::string_view path) const;
    /// The current path of a file in the build folder, if the file exists.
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
