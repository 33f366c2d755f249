#include "artifacts/read.hpp"

#include <algorithm>
#include <functional>

#include "artifacts/entries.hpp"
#include "base/paths.hpp"
#include "covscope/base/error.hpp"
#include "io/files.hpp"

namespace covscope::artifacts {
namespace {

using EntryVisitor = std::function<void(const io::ArchiveEntry&)>;

void visit_folder(const std::string& folder, const EntryVisitor& visit) {
    for (const std::string& file : io::files_below(folder)) {
        visit({.path = std::string(below(file, folder)), .executable = io::is_executable(file), .text = [&] {
                   return io::read_text(file);
               }});
    }
}

void visit_install_manifest(const std::string& path, const EntryVisitor& visit) {
    const std::string text = io::read_text(path);
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        const std::string_view file = trim(line).starts_with('#') ? "" : trim(line);
        if (!file.empty() && !is_absolute(file)) {
            throw Error({path, number}, "expected the absolute path of an installed file, not " + excerpt(file));
        }
        // The installed files need not be on this machine, so none of them is read.
        if (!file.empty() && !file.ends_with(".json")) {
            visit({.path = normal_path(file), .text = [] { return std::string(); }});
        }
    }
}

/// Keeps one binary for each file name. A binary can be found twice, under different paths: as a file of the artifact,
/// and as an entry of a `*.deps.json`.
void drop_repeated_binaries(Strings& binaries) {
    std::ranges::stable_sort(binaries, {}, file_name);
    const auto same_name = [](const std::string& a, const std::string& b) { return file_name(a) == file_name(b); };
    binaries.erase(std::unique(binaries.begin(), binaries.end(), same_name), binaries.end());
}

}  // namespace

Artifact read(const std::string& path, const std::set<std::string>& programs) {
    Artifact artifact{.path = path};
    const EntryVisitor add = [&](const io::ArchiveEntry& entry) { add_entry(entry, programs, artifact); };
    const std::string start =
        io::is_folder(path)
            ? ""
            : std::string(trim(io::decoded(path, std::string(io::FileReader(path).next()), io::Extent::start)));
    if (io::is_folder(path)) {
        artifact.format = "folder";
        visit_folder(path, add);
    } else if (start.empty() && extension_of(path) != ".txt") {
        // An empty file is valid only as a `.txt` install log, which CMake leaves empty when it installs nothing. An
        // archive is never empty.
        throw Error({path}, "the artifact is an empty file", "check that the step which writes it finished");
    } else if (start.starts_with('{')) {
        artifact.format = "deps-json";
        add_deps_json(path, io::read_text(path), artifact);
    } else if (start.empty() ||
               ((is_absolute(start) || start.starts_with("# ")) && start.find('\0') == std::string::npos)) {
        artifact.format = "install-manifest";
        visit_install_manifest(path, add);
    } else {
        artifact.format = "archive";
        io::visit_archive(path, add);
    }
    drop_repeated_binaries(artifact.binaries);
    return artifact;
}

}  // namespace covscope::artifacts
