#include "manifests/packages/npm_sources.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "base/paths.hpp"

namespace covscope::manifests {
namespace {

/// What the package's files and manifest show together. Paths are relative to the package.
struct NpmLayout {
    /// Its sources are in `src`, and so the files beside that folder are seldom part of the product.
    bool has_src = false;
    /// It is a library whose sources are in `lib`, which says the same of the files beside that.
    bool has_lib = false;
    /// `files` lists sources and not build output, so it is the list of what ships.
    bool packs_sources = false;
    /// Whether the files beside the manifest, and those in its folders, belong to a product. Both are false for a
    /// manifest that only brings development tools or holds a workspace together.
    bool ships_loose_files = false;
    bool ships_folders = false;
    std::set<std::string, std::less<>> entry_files;
    /// The top folders that hold an entry file, and "" if one lies beside the manifest.
    std::set<std::string, std::less<>> entry_folders;
};

std::string_view top_folder_of(std::string_view path) {
    const std::size_t slash = path.find('/');
    return slash == std::string_view::npos ? std::string_view() : path.substr(0, slash);
}

bool has_typescript_at(const Tree& tree, const std::string& stem) {
    return std::ranges::any_of(Words{".ts", ".tsx", ".mts", ".cts"},
                               [&](std::string_view extension) { return tree.has(stem + std::string(extension)); });
}

/// Whether a build wrote the file, which some projects commit.
bool is_npm_output(const Tree& tree, const NpmManifest& manifest, std::string_view file) {
    if (!one_of(extension_of(file), {".js", ".mjs", ".cjs"}) && !contains(file_name(file), ".d.")) {
        return false;
    }
    const std::string_view folder = parent_of(manifest.path);
    const std::string_view top = top_folder_of(file);
    const std::string_view stem = file.substr(0, std::min(file.rfind(".d."), file.rfind('.')));
    const std::string twin = join_path(folder, "src/" + std::string(below(stem, top)));
    const auto holds_file = [&](const std::string& output) { return top != "src" && is_under(file, output); };
    return one_of(top, {"dist", "out", "coverage", "htmlcov", "storybook-static"}) ||
           std::ranges::any_of(manifest.output_folders, holds_file) ||
           has_typescript_at(tree, join_path(folder, stem)) ||
           (one_of(top, {"lib", "es", "esm", "cjs", "umd"}) &&
            (has_typescript_at(tree, twin) || tree.has(twin + ".js")));
}

bool is_npm_entry(const NpmManifest& manifest, std::string_view file) {
    const auto listed_as = [&](std::string_view entry) {
        return std::binary_search(manifest.entries.begin(), manifest.entries.end(), entry);
    };
    return listed_as(file) || listed_as(file.substr(0, file.rfind('.'))) ||
           (stem_of(file) == "index" && listed_as(parent_of(file)));
}

/// If so, the files that `files` leaves out may be what that output is built from.
bool packs_output(const NpmManifest& manifest) {
    const auto is_packed = [&](std::string_view folder) {
        return manifest.packed.included.covers(join_path(folder, "index.js"));
    };
    return std::ranges::any_of(Words{"dist", "build", "out"}, is_packed) ||
           std::ranges::any_of(manifest.output_folders, is_packed);
}

NpmLayout npm_layout(const Tree& tree, const NpmManifest& manifest) {
    const std::string_view folder = parent_of(manifest.path);
    NpmLayout layout;
    for (const std::string& path : manifest.files) {
        const std::string_view file = below(path, folder);
        if (is_npm_output(tree, manifest, file)) {
            continue;
        }
        const bool placed = sources::place_of_file(file).has_value();
        layout.has_src = layout.has_src || (!placed && one_of(top_folder_of(file), {"src", "source"}));
        layout.has_lib = layout.has_lib || (!placed && manifest.is_library && top_folder_of(file) == "lib");
        layout.packs_sources = layout.packs_sources || (!placed && manifest.packed.included.covers(file));
        if (is_npm_entry(manifest, file) && !is_beside_product(top_folder_of(file))) {
            layout.entry_files.emplace(file);
            layout.entry_folders.emplace(top_folder_of(file));
        }
    }
    const bool is_workspace = !manifest.members.included.empty();
    layout.ships_loose_files = layout.packs_sources || !layout.entry_files.empty() ||
                               (layout.has_src ? is_main_family(tree, join_path(folder, "src"), "JavaScript")
                                               : !is_workspace && is_main_family(tree, folder, "JavaScript"));
    const bool only_runs_tests = std::ranges::all_of(
        manifest.entries, [](const std::string& entry) { return is_beside_product(parent_of(entry)); });
    layout.ships_folders =
        layout.ships_loose_files || (!is_workspace && !manifest.dependencies.empty() && !only_runs_tests);
    layout.packs_sources = layout.packs_sources && !layout.has_src && !packs_output(manifest);
    return layout;
}

bool is_named_after_a_tool(std::string_view name) {
    return contains(name, ".config.") || contains(name, ".conf.") ||
           one_of(name.substr(0, name.find('.')), {"", "karma", "jest", "vitest", "webpack", "rollup", "esbuild"});
}

std::optional<sources::Place> npm_place(const NpmManifest& manifest, const NpmLayout& layout, std::string_view file) {
    const std::string_view top = top_folder_of(file);
    if (layout.entry_files.contains(file)) {
        return std::nullopt;
    }
    const bool named = layout.entry_folders.contains(top) || manifest.packed.included.covers(file);
    if (!top.empty() && named && (top == "tools" || !sources::place_of_file(std::string(top) + "/index.js"))) {
        return place_among_sources(below(file, top));
    }
    if (auto place = sources::place_of_file(file)) {
        return place;
    }
    if (top.empty() && is_named_after_a_tool(file)) {
        return sources::Place{sources::Place::Kind::script, "a build or configuration script by its name"};
    }
    if (one_of(top, {"tap-snapshots", "flow-typed", "test-d", "type-tests", "playwright"})) {
        return sources::Place{sources::Place::Kind::test, fmt::format("in the test folder '{}'", top)};
    }
    return std::nullopt;
}

/// Why a report need not list a file that nothing rules out, or "".
std::string npm_doubt(const NpmManifest& manifest, const NpmLayout& layout, std::string_view file) {
    const std::string_view top = top_folder_of(file);
    if (one_of(top, {"public", "static", "wwwroot"}) || contains(file, "/resources/static/")) {
        return "a static file, which is served and not imported";
    }
    const bool named = layout.entry_files.contains(file) || (!top.empty() && layout.entry_folders.contains(top)) ||
                       one_of(top, {"src", "source", "lib", "app", "pages", "server", "components"}) ||
                       manifest.packed.included.covers(file) || manifest.compiled.covers(file);
    return (layout.has_src || layout.has_lib) && !named ? "outside the folders that package.json and tsconfig.json name"
                                                        : "";
}

/// npm packs the entry files whatever `files` says.
bool is_left_unpacked(const NpmManifest& manifest, const NpmLayout& layout, std::string_view file) {
    const bool packed = manifest.packed.included.covers(file) && !manifest.packed.excluded.covers(file);
    return layout.packs_sources && !packed && !layout.entry_files.contains(file) &&
           !one_of(top_folder_of(file), {"lib", "app", "server"});
}

/// A folder that `files` does not mention at all may have been forgotten there, or be deployed in another way.
void enter_unpacked_file(const NpmManifest& manifest, const std::string& path, Package& package) {
    const std::string_view file = below(path, package.folder);
    const std::string reason = "not among the \"files\" of " + manifest.path;
    if (top_folder_of(file).empty() || manifest.packed.excluded.covers(file)) {
        leave_out(package, path, reason);
    } else {
        ship(package, path, {reason});
    }
}

}  // namespace

void enter_npm_files(const Tree& tree, const NpmManifest& manifest, Package& package) {
    const NpmLayout layout = npm_layout(tree, manifest);
    for (const std::string& path : manifest.files) {
        const std::string_view file = below(path, package.folder);
        if (is_npm_output(tree, manifest, file)) {
            leave_out(package, path, "build output");
        } else if (const auto place = npm_place(manifest, layout, file)) {
            leave_out(package, path, *place);
        } else if (is_left_unpacked(manifest, layout, file)) {
            enter_unpacked_file(manifest, path, package);
        } else if (top_folder_of(file).empty() ? layout.ships_loose_files : layout.ships_folders) {
            ship(package, path, {npm_doubt(manifest, layout, file)});
        } else if (top_folder_of(file).empty()) {
            leave_out(package, path, "a script beside a package.json that builds no product");
        }
    }
}

}  // namespace covscope::manifests
