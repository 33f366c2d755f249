#include "mapping/paths.hpp"

#include <algorithm>

#include "covscope/base/paths.hpp"

namespace covscope::mapping {
namespace {

/// Azure Repos carries the file in the query; other hosts end the URL's path with it.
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

Strings spellings_of(const std::string& path, const Strings& source_roots) {
    Strings spellings{plain_path(path)};
    if (!is_absolute(spellings[0]) && !source_roots.empty()) {
        const std::string relative = std::move(spellings[0]);
        spellings.clear();
        for (const std::string& root : source_roots) {
            spellings.push_back(join_path(root, relative));
        }
    }
    return spellings;
}

}  // namespace

void ReportPath::add(const std::string* file) {
    if (file != nullptr && std::ranges::find(files, file) == files.end()) {
        files.push_back(file);
    }
}

Placement::Placement(const Report& source) : report(source), anchors{""} {
    Strings source_roots;
    for (const std::string& root : report.source_roots) {
        // scoverage lists its own flag among the folders.
        if (!root.starts_with("--")) {
            source_roots.push_back(plain_path(root));
        }
    }
    sort_unique(source_roots);
    for (const FileRecord& record : report.records) {
        paths.push_back({.spellings = spellings_of(record.path, source_roots), .module = record.module});
    }
    if (!is_absolute(report.path)) {
        for (const std::string_view segment : segments_of(parent_of(report.path))) {
            anchors.push_back(join_path(anchors.back(), segment));
        }
    }
}

void Placement::settle_below(std::string_view from) {
    for (ReportPath& path : paths) {
        path.settled = path.settled || std::ranges::any_of(path.spellings, [&](const std::string& spelling) {
                           return rest_below(spelling, from).has_value();
                       });
    }
}

std::string plain_path(std::string_view path) {
    std::string plain = normal_path(path.starts_with("file:") ? percent_decoded(path.substr(5))
                                    : contains(path, "://")   ? url_as_path(path)
                                                              : std::string(path));
    // `file:///C:/x` has a slash before its drive, and a long Windows path has `\\?\`.
    for (const std::string_view prefix : {"/?/", "/"}) {
        if (plain.starts_with(prefix) && plain.find(':') == prefix.size() + 1) {
            plain.erase(0, prefix.size());
        }
    }
    return plain;
}

std::optional<std::string_view> rest_below(std::string_view spelling, std::string_view from) {
    if (from.empty()) {
        return is_absolute(spelling) || spelling.starts_with("../") ? std::nullopt : std::optional(spelling);
    }
    const std::size_t slash = from == "/" ? 0 : from.size();
    if (spelling.size() <= slash || spelling[slash] != '/' || !iequals(spelling.substr(0, from.size()), from)) {
        return std::nullopt;
    }
    return spelling.substr(slash + 1);
}

const std::string* file_at(const Tree& tree, const std::string& path) {
    const std::optional<std::string> spelled = tree.find_ignoring_case(path);
    return spelled ? &*std::ranges::lower_bound(tree.files(), *spelled) : nullptr;
}

bool is_installed_copy(std::string_view path) {
    static const auto folders = split(
        "/node_modules/ /site-packages/ /dist-packages/ /_deps/ /vcpkg_installed/ /.cargo/registry/ /.cargo/git/ "
        "/.rustup/ /rustc/ /pkg/mod/ /.nuget/ /.conan/ /.conan2/ /usr/include/ /usr/local/include/ /usr/lib/ "
        "/usr/local/lib/ /homebrew/",
        " ");
    const std::string enclosed = "/" + lower(path) + "/";
    return std::ranges::any_of(folders, [&](std::string_view folder) { return contains(enclosed, folder); });
}

}  // namespace covscope::mapping
