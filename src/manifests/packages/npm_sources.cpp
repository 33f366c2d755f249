#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/packages/bundlers.hpp"

namespace covscope::manifests {
namespace {

/// The package's layout, as inferred from its files and its manifest. Paths are relative to the package.
struct NpmLayout {
    Bundling bundling;
    /// The folder that holds its sources, such as `src` or a library's `lib`. Files outside it are seldom part of the
    /// product.
    std::string_view source_folder;
    /// True if the `files` field of package.json lists sources and not build output. The field then tells which sources
    /// ship.
    bool packs_sources = false;
    /// True if the package has no `scripts`, no development dependencies and no subfolder with sources. If such a
    /// package has dependencies, only the files beside package.json can be using them, so those files are expected to
    /// ship.
    bool is_plain_scripts = false;
    /// The top folders that hold an entry file.
    std::set<std::string_view> entry_folders;
};

std::optional<Claim> entry_claim(const NpmManifest& manifest, const Bundling& bundling, std::string_view file) {
    // A manifest may refer to `lib/index.js` in three ways: in full, as `lib/index`, or as `lib`. Only an index file
    // can be named by its folder.
    for (const auto spelling :
         {file, file.substr(0, file.rfind('.')), stem_of(file) == "index" ? parent_of(file) : file}) {
        if (std::binary_search(manifest.entries.begin(), manifest.entries.end(), spelling)) {
            return Claim{Role::shipped, Basis::manifest, "an entry point of " + manifest.path, {manifest.path}};
        }
        if (const auto entry = bundling.entries.find(spelling); entry != bundling.entries.end()) {
            return Claim{Role::shipped, Basis::manifest, "a bundler's entry in " + entry->second, {entry->second}};
        }
    }
    return std::nullopt;
}

/// Whether the file is build output, which some projects commit.
bool is_npm_output(const NpmManifest& manifest, std::string_view file) {
    return sources::may_be_compiled_script(file) && top_folder_of(file) != "src" &&
           std::ranges::any_of(manifest.output_folders,
                               [&](const std::string& output) { return is_under(file, output); });
}

NpmLayout npm_layout(const Tree& tree, const NpmManifest& manifest) {
    const std::string_view folder = parent_of(manifest.path);
    NpmLayout layout{.bundling = read_bundling(tree, manifest)};
    std::set<std::string_view> tops;
    for (const std::string& path : manifest.files) {
        const std::string_view file = below(path, folder);
        const std::string_view top = top_folder_of(file);
        tops.insert(top);
        layout.packs_sources = layout.packs_sources || manifest.packed.covers(file);
        if (entry_claim(manifest, layout.bundling, file)) {
            layout.entry_folders.insert(top);
        }
    }
    layout.is_plain_scripts = manifest.commands.empty() && tops.size() == 1 &&
                              !has(manifest.package.facts.packages, Dependency::Kind::development, &Dependency::kind);
    // Accept a source folder only if it is mostly JavaScript: `src` may be a back end in another language, with a
    // script or two.
    for (const std::string_view top : {"lib", "source", "src"}) {
        if (tops.contains(top) && (top != "lib" || manifest.is_library) &&
            sources::is_main_family(sources::name_of(sources::Family::javascript),
                                    tree.under(join_path(folder, top)))) {
            layout.source_folder = top;
        }
    }
    // If the `files` field names a path that is not in the repository, it lists build output, and so does not tell
    // which sources ship.
    const auto is_missing = [&](const std::string& top) {
        return !tree.has(join_path(folder, top)) && tree.under(join_path(folder, top)).empty();
    };
    layout.packs_sources = layout.packs_sources && one_of(layout.source_folder, {"", "lib"}) &&
                           !manifest.has_build_script && std::ranges::none_of(manifest.packed.named_tops(), is_missing);
    return layout;
}

/// Returns a reason to doubt that the file ships, or "" if there is none. Coverage reports need not list a file that
/// has such a reason.
std::string npm_doubt(const NpmManifest& manifest, const NpmLayout& layout, std::string_view file) {
    const std::string_view top = top_folder_of(file);
    if (manifest.packed.covers(file) || (!top.empty() && top == layout.source_folder)) {
        return "";
    }
    if (layout.packs_sources) {
        return "not among the \"files\" of " + manifest.path;
    }
    const bool named = (!top.empty() && layout.entry_folders.contains(top)) ||
                       (manifest.project != nullptr && manifest.project->lists_files &&
                        manifest.project->includes(join_path(parent_of(manifest.path), file)));
    return !layout.source_folder.empty() && !named ? "outside the folders that package.json and tsconfig.json name"
                                                   : "";
}

/// Whether the file is exported by a wildcard in `exports` whose target is in a subfolder, such as `./cart/*`. Returns
/// false if a more specific pattern, such as one with a null target, overrides that wildcard.
bool is_exported_by_pattern(const NpmManifest& manifest, const std::string& path) {
    // Also try the path with `.js`, since `exports` may name a TypeScript source by its output's extension.
    for (const std::string& spelling : {path, path.substr(0, path.rfind('.')) + ".js"}) {
        for (const ImportRule& rule : manifest.exports) {
            const auto exports_it = [&](const std::string& target) {
                const std::string_view start = std::string_view(target).substr(0, target.find('*'));
                const std::string_view folder = parent_of(manifest.path);
                if (!is_under(parent_of(start), folder) || parent_of(start).empty() ||
                    !fits_star_pattern(target, spelling)) {
                    return false;
                }
                const std::string part = spelling.substr(start.size(), spelling.size() + 1 - target.size());
                return rule_for(manifest.exports, replace_all(rule.name, "*", part)) == &rule;
            };
            if (contains(rule.name, "*") && std::ranges::any_of(rule.targets, exports_it)) {
                return true;
            }
        }
    }
    return false;
}

Candidate npm_candidate(const NpmManifest& manifest, const NpmLayout& layout, const std::string& path) {
    using enum Listing;
    const std::string_view file = below(path, parent_of(manifest.path));
    const bool is_loose = top_folder_of(file).empty();
    const bool is_workspace = !manifest.members.empty();
    Candidate candidate{.path = path,
                        .listing = possible,
                        .condition = {npm_doubt(manifest, layout, file)},
                        .claim = entry_claim(manifest, layout.bundling, file)};
    if (is_npm_output(manifest, file)) {
        candidate.claim = {Role::generated, Basis::manifest, "build output"};
    } else if (manifest.packed.names(file)) {
        candidate.listing = packed;
    } else if (candidate.claim) {
        // An entry point ships even if the `files` field omits it, since npm always packs entry points.
        return {path, expected, candidate.condition, candidate.claim};
    } else if (top_folder_of(file) != layout.source_folder && is_exported_by_pattern(manifest, path)) {
        return {path, packed};
    } else if (layout.packs_sources && !manifest.packed.covers(file) && (is_loose || manifest.packed.negates(file))) {
        candidate.claim = {Role::none, Basis::manifest, "not among the \"files\" of " + manifest.path, {manifest.path}};
    } else if (is_workspace && layout.source_folder.empty() && layout.entry_folders.empty()) {
        candidate.listing = omitted;
        candidate.condition = {"in no package of the workspace of " + manifest.path};
        candidate.claim =
            is_loose ? std::optional(Claim{Role::tool, Basis::convention, "a script at the root of a workspace"})
                     : std::nullopt;
    } else if (manifest.packed.covers(file) ||
               ((!is_loose || layout.is_plain_scripts) && !is_workspace && manifest.has_dependencies)) {
        candidate.listing = expected;
    }
    return candidate;
}

}  // namespace

void enter_npm_files(const Tree& tree, const NpmManifest& manifest, Component& package) {
    const NpmLayout layout = npm_layout(tree, manifest);
    package.facts.is_bundled = layout.bundling.is_bundled && manifest.has_dependencies;
    package.facts.candidates =
        mapped(manifest.files, [&](const auto& path) { return npm_candidate(manifest, layout, path); });
}

}  // namespace covscope::manifests
