#include "covscope/artifacts/read.hpp"

#include <algorithm>

#include "artifacts/entries.hpp"
#include "covscope/base/error.hpp"
#include "covscope/base/paths.hpp"
#include "covscope/io/files.hpp"

namespace covscope::artifacts {
namespace {

void add_folder(const std::string& folder, Artifact& artifact) {
    for (const std::string& file : io::files_below(folder)) {
        add_entry({.path = std::string(below(file, folder)),
                   .executable = io::is_executable(file),
                   .text = [&] { return io::read_text(file); }},
                  artifact);
    }
}

void add_install_manifest(const std::string& text, Artifact& artifact) {
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        if (trim(line).empty()) {
            continue;
        }
        if (!is_absolute(line)) {
            throw Error({artifact.path, number},
                        "expected the absolute path of an installed file, not " + excerpt(line));
        }
        // The installed files need not be on this machine, so none of them is read.
        if (!line.ends_with(".json")) {
            add_entry({.path = normal_path(trim(line)), .text = [] { return std::string(); }}, artifact);
        }
    }
}

/// A file of an archive or folder is listed by its `*.deps.json` too, under another path.
void drop_repeated_binaries(Strings& binaries) {
    std::ranges::stable_sort(binaries, {}, file_name);
    const auto same_name = [](const std::string& a, const std::string& b) { return file_name(a) == file_name(b); };
    binaries.erase(std::unique(binaries.begin(), binaries.end(), same_name), binaries.end());
}

}  // namespace

Artifact read(const std::string& path) {
    Artifact artifact{.path = path};
    const std::string start =
        io::is_folder(path) ? "" : std::string(trim(io::decoded(std::string(io::FileReader(path).next()))));
    if (io::is_folder(path)) {
        artifact.format = "folder";
        add_folder(path, artifact);
    } else if (start.starts_with('{')) {
        artifact.format = "deps-json";
        add_deps_json(path, io::read_text(path), artifact);
    } else if (start.empty() || (is_absolute(start) && start.find('\0') == std::string::npos)) {
        artifact.format = "install-manifest";
        add_install_manifest(io::read_text(path), artifact);
    } else {
        artifact.format = "archive";
        io::visit_archive(path, [&](const io::ArchiveEntry& entry) { add_entry(entry, artifact); });
    }
    drop_repeated_binaries(artifact.binaries);
    return artifact;
}

}  // namespace covscope::artifacts
