#include <algorithm>

#include "base/paths.hpp"
#include "mapping/steps.hpp"
#include "sources/jvm.hpp"
#include "sources/language.hpp"

namespace covscope::mapping {
namespace {

/// If more files than this share a name, they are not opened to read their package declarations.
constexpr std::size_t most_namesakes = 256;

/// Maps the path with the given prefix mappings (`roots`). If several `from` prefixes match the path, only the longest
/// prefix is used.
void apply_stated_roots(const RootsByFolder& roots, const Tree& tree, ReportPath& path, std::set<Root>& used) {
    for (const std::string& spelling : path.spellings) {
        any_folder_above(spelling, [&](std::string_view from) {
            const auto [first, last] = roots.equal_range(from);
            for (auto root = first; root != last; ++root) {
                if (const std::string* file = file_by(root->second, spelling, tree)) {
                    path.add(file);
                    used.insert(root->second);
                }
            }
            // Once a mapping's prefix matches, the result is final even if no file was found. The exception is an empty
            // prefix: it matches every relative path, so the mapping may be meant for other reports.
            path.settled = path.settled || (first != last && (!path.files.empty() || !from.empty()));
            return first != last;
        });
    }
}

/// Applies the user's `--path-map` options to one path. They are tried first on the full path, and then on the relative
/// path as the report wrote it, without the report's source root. If the second try finds no file, the path stays open
/// for inference, since the map may be meant for another report with the same relative folder.
void apply_path_map(std::size_t index, Placement& placement, const PathIndex& path_index) {
    const MappingTarget& target = path_index.target;
    ReportPath& path = placement.paths[index];
    apply_stated_roots(path_index.path_map, target.tree, path, placement.roots);
    if (path.settled) {
        return;
    }
    const std::string relative = placement.spellings_for_maps(index, target.root).front();
    path.settled = any_folder_above(relative, [&](std::string_view from) {
        for (auto [root, last] = path_index.path_map.equal_range(from); root != last && !from.empty(); ++root) {
            if (const std::string* file = file_by(root->second, relative, target.tree)) {
                path.add(file);
                placement.roots.insert(root->second);
            }
        }
        return !path.files.empty();
    });
}

/// Whether the path is a Go import path, which starts with its module's path. In a `go-cover` report, every path is
/// one. In other formats a converter may have removed the module's path, so a path counts as an import path only if the
/// repository has no file at that path.
bool is_import_path(const std::string& spelling, const Report& report, const Tree& tree) {
    return sources::belongs_to(spelling, sources::Family::go) && (report.format == "go-cover" || !tree.has(spelling));
}

/// Maps an absolute path that exists in this checkout, and marks the result as final. The path is either a file of the
/// repository, or build output, which maps to no file.
void place_absolute(const std::string& spelling, const MappingTarget& target, ReportPath& path) {
    std::optional<std::string> real = spelling;
    if (!is_under(spelling, target.root) || !target.tree.has(below(spelling, target.root))) {
        real = target.real_file(spelling);
    }
    if (!real && is_under(spelling, target.root) && target.tree.find(below(spelling, target.root)) != nullptr) {
        real = spelling;
    }
    if (real && is_under(*real, target.root)) {
        path.add(target.tree.find(below(*real, target.root)));
        path.settled = true;
    }
}

bool is_build_output(const std::string& relative, const Strings& anchors, const MappingTarget& target) {
    const auto in_tree = [&](const std::string& anchor) { return target.tree.has(join_path(anchor, relative)); };
    const auto on_disk = [&](const std::string& anchor) {
        const auto real = target.real_file(join_path(join_path(target.root, anchor), relative));
        return real && is_under(*real, target.root) && !target.tree.has(below(*real, target.root));
    };
    return std::ranges::none_of(anchors, in_tree) && std::ranges::any_of(anchors, on_disk);
}

/// A shortcut for the common case where all of a report's paths are relative to the repository's root. It applies only
/// if every path exists relative to the root. It does not apply if any path also exists relative to a subfolder that
/// contains the report.
void place_if_all_from_the_root(Placement& placement, const Tree& tree) {
    std::vector<const std::string*> files;
    for (const ReportPath& path : placement.paths) {
        const std::string& spelling = path.spellings[0];
        const std::string* file = tree.find(spelling);
        const auto seen_from = [&](const std::string& anchor) {
            return !anchor.empty() && tree.find(join_path(anchor, spelling)) != nullptr;
        };
        if (placement.report->package_paths || path.settled || path.spellings.size() > 1 || file == nullptr ||
            *file != spelling || std::ranges::any_of(placement.source_anchors, seen_from)) {
            return;
        }
        files.push_back(file);
    }
    for (std::size_t i = 0; i < files.size(); ++i) {
        placement.paths[i].add(files[i]);
        placement.paths[i].settled = true;
        placement.roots.insert(Root{});
    }
}

void place_in_checkout(Placement& placement, const MappingTarget& target) {
    bool written_here = false;
    for (ReportPath& path : placement.paths) {
        if (path.settled) {
            continue;
        }
        for (const std::string& spelling : path.spellings) {
            if (is_absolute(spelling)) {
                place_absolute(spelling, target, path);
            } else if (path.spellings.size() == 1 && !placement.report->package_paths) {
                path.settled = is_build_output(spelling, placement.anchors, target);
            }
        }
        written_here = written_here || !path.files.empty();
    }
    if (written_here) {
        placement.roots.insert({target.root, ""});
        placement.settle_below({lower(target.root)});
    }
}

/// Finds a JVM file by the package that it declares. A Kotlin or Scala file need not lie in its package's folder, and
/// the default package has no folder.
void place_by_declaration(ReportPath& path, PathIndex& path_index) {
    const std::string& spelling = path.spellings[0];
    const std::size_t shared = path_index.suffixes.closest(spelling).segments;
    if (shared == 0 || (shared > 1 && shared == segments_of(spelling).size()) ||
        !sources::has_trait(spelling, sources::Trait::declares_package)) {
        return;
    }
    const auto namesakes = path_index.suffixes.closest(file_name(spelling)).entries;
    path.settled = true;
    if (namesakes.size() > most_namesakes) {
        return;
    }
    for (const Suffixes::Entry& namesake : namesakes) {
        const std::string& file = *namesake.file;
        if (sources::jvm_package_folder(file, path_index.target.tree.read(file).value_or("")) == parent_of(spelling)) {
            path.add(namesake.file);
        }
    }
}

}  // namespace

void place_known_paths(Placement& placement, PathIndex& path_index) {
    const MappingTarget& target = path_index.target;
    for (std::size_t index = 0; index < placement.paths.size(); ++index) {
        ReportPath& path = placement.paths[index];
        if (!path_index.path_map.empty()) {
            apply_path_map(index, placement, path_index);
        }
        if (!path.settled && is_import_path(path.spellings[0], *placement.report, target.tree)) {
            apply_stated_roots(path_index.go_roots, target.tree, path, placement.roots);
        }
        if (!path.settled && placement.report->package_paths) {
            place_by_declaration(path, path_index);
        }
    }
    place_moved_report(placement, path_index);
    place_if_all_from_the_root(placement, target.tree);
    place_in_checkout(placement, target);
}

}  // namespace covscope::mapping
