#include "mapping/paths.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "mapping/bundlers.hpp"

namespace covscope::mapping {
namespace {

/// Turns a SourceLink URL into a path. Azure Repos puts the file's path in the URL's `path=` parameter. Other hosts put
/// it at the end of the URL's path.
std::string url_as_path(std::string_view url) {
    url.remove_prefix(url.find("://") + 3);
    const std::size_t query = std::min(url.find('?'), url.size());
    for (const std::string_view parameter : split(url.substr(query), "?&")) {
        if (parameter.starts_with("path=")) {
            return "/" + std::string(url.substr(0, query)) + "/" + percent_decoded(parameter.substr(5));
        }
    }
    return "/" + percent_decoded(url.substr(0, query));
}

Strings spellings_of(const std::string& path, const Strings& source_roots, const Tree& tree) {
    const std::string_view file = without_bundler_marks(path);
    Strings spellings;
    spellings.push_back(plain_path(file.size() == path.size() || tree.has(path) ? path : file));
    if (!is_absolute(spellings[0]) && !source_roots.empty()) {
        const std::string relative = std::move(spellings[0]);
        spellings.clear();
        for (const std::string& root : source_roots) {
            spellings.push_back(join_path(root, relative));
        }
    }
    return spellings;
}

/// Removes repeated folders from a path that Pester (PowerShell's test framework) wrote: `shop/db/db/Store.ps1` gives
/// `shop/db/Store.ps1`. Pester puts the subfolder both in the package's name and in the file's name.
std::string without_repeated_folders(const std::string& path) {
    const std::string_view folder = parent_of(path);
    return join_path(without_last(doubled_segments(folder), folder), file_name(path));
}

/// The possible readings of a path from a JaCoCo report. Tools for other languages write this format too, and encode
/// folders in the package name differently: gcovr writes `src/db` as `src.db`.
Strings package_spellings(const std::string& path) {
    Strings spellings;
    spellings.push_back(plain_path(path));
    std::string other = extension_of(path).starts_with(".ps")
                            ? without_repeated_folders(spellings[0])
                            : join_path(replace_all(parent_of(spellings[0]), ".", "/"), file_name(path));
    if (other != spellings[0] && !is_absolute(other)) {
        spellings.push_back(std::move(other));
    }
    return spellings;
}

bool leads_out(std::string_view from, std::string_view rest) {
    return (from.empty() && is_absolute(rest)) || rest == ".." || rest.starts_with("../");
}

}  // namespace

void ReportPath::add(const std::string* file) {
    if (file != nullptr && std::ranges::find(files, file) == files.end()) {
        files.push_back(file);
    }
}

Placement::Placement(const Report& source, std::string path, const Tree& tree)
    : report(&source), location(std::move(path)), anchors{""} {
    Strings source_roots;
    for (const std::string& root : source.source_roots) {
        // Skip entries that start with `--`: scoverage lists one of its own flags among the source folders.
        if (!root.starts_with("--")) {
            source_roots.push_back(plain_path(root));
        }
    }
    sort_unique(source_roots);
    paths.reserve(source.records.size());
    for (const FileRecord& record : source.records) {
        paths.push_back({.spellings = source.package_paths ? package_spellings(record.path)
                                                           : spellings_of(record.path, source_roots, tree),
                         .module = record.module});
    }
    if (!is_absolute(location)) {
        for (const std::string_view segment : segments_of(parent_of(location))) {
            anchors.push_back(join_path(anchors.back(), segment));
        }
    }
    std::ranges::copy_if(anchors, std::back_inserter(source_anchors),
                         [&](const std::string& anchor) { return !tree.under(anchor).empty(); });
}

Strings Placement::spellings_for_maps(std::size_t index, std::string_view checkout) const {
    Strings spellings = paths[index].spellings;
    const std::string written = plain_path(without_bundler_marks(report->records[index].path));
    const std::string relative(below(written, checkout));
    if (!is_absolute(relative) && relative != spellings[0]) {
        spellings.insert(spellings.begin(), relative);
    }
    return spellings;
}

void Placement::settle_below(const Folders& folders) {
    const auto lies_there = [&](const std::string& spelling) {
        return any_folder_above(spelling, [&](std::string_view folder) { return folders.contains(folder); });
    };
    for (ReportPath& path : paths) {
        path.settled = path.settled || std::ranges::any_of(path.spellings, lies_there);
    }
}

std::string plain_path(std::string_view path) {
    std::string plain = normal_path(path.starts_with("file:") ? percent_decoded(path.substr(5))
                                    : contains(path, "://")   ? url_as_path(path)
                                                              : std::string(path));
    // Remove the prefix before a Windows drive letter: the slash of `file:///C:/x`, or the `\\?\` of a long path.
    for (const std::string_view prefix : {"/?/", "/"}) {
        if (plain.starts_with(prefix) && plain.find(':') == prefix.size() + 1) {
            plain.erase(0, prefix.size());
        }
    }
    return plain;
}

std::optional<std::string_view> rest_below(std::string_view spelling, std::string_view from) {
    if (!from.empty()) {
        const std::size_t slash = from == "/" ? 0 : from.size();
        if (spelling.size() <= slash || spelling[slash] != '/' || !iequals(spelling.substr(0, from.size()), from)) {
            return std::nullopt;
        }
        spelling.remove_prefix(slash + 1);
    }
    return leads_out(from, spelling) ? std::nullopt : std::optional(spelling);
}

std::string_view without_last(std::size_t segments, std::string_view path) {
    for (; segments > 0; --segments) {
        path = parent_of(path);
    }
    return path;
}

std::size_t doubled_segments(std::string_view folder) {
    const auto segments = segments_of(folder);
    for (auto count = std::ssize(segments) / 2; count > 0; --count) {
        if (std::equal(segments.end() - count, segments.end(), segments.end() - 2 * count)) {
            return static_cast<std::size_t>(count);
        }
    }
    return 0;
}

bool any_folder_above(std::string_view spelling, const std::function<bool(std::string_view from)>& passes) {
    const std::string lowered = lower(spelling);
    for (std::string_view folder = lowered; !folder.empty();) {
        folder = parent_of(folder);
        if (!leads_out(folder, below(lowered, folder)) && passes(folder)) {
            return true;
        }
    }
    return false;
}

const std::string* file_by(const Root& root, std::string_view spelling, const Tree& tree) {
    const auto rest = rest_below(spelling, root.from);
    return rest ? tree.find(join_path(root.to, *rest)) : nullptr;
}

}  // namespace covscope::mapping
