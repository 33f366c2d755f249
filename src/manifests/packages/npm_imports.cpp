#include "manifests/packages/npm_imports.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::manifests {
namespace {

/// The project's source root. TypeScript repeats this folder's layout in the output folder. It is `rootDir`, or else
/// the deepest folder that contains all of the project's sources.
std::string root_folder_of(const TsProject& project, const Strings& files) {
    if (project.root_folder) {
        return *project.root_folder;
    }
    std::optional<std::string_view> common;
    for (const std::string& path : files) {
        if (!sources::may_be_compiled_script(path) && project.includes(path)) {
            common = folder_holding(path, common.value_or(parent_of(path)));
        }
    }
    return std::string(common.value_or(parent_of(project.path)));
}

/// Maps the output files of a package's TypeScript projects back to their sources.
class OutputFolders {
public:
    OutputFolders(const std::vector<const TsProject*>& projects, const NpmManifest& manifest) {
        for (const TsProject* project : projects) {
            if (project->output_folder) {
                folders_.emplace_back(*project->output_folder, root_folder_of(*project, manifest.files));
            }
        }
        sort_unique(folders_);
    }

    /// Maps an output file to its possible sources: `dist/cart.js` and `dist/cart.d.ts` both give `src/cart.js`. The
    /// extension stays `.js`, since TypeScript resolves that name to `src/cart.ts`.
    Strings sources_of(const std::string& output) const {
        Strings sources;
        for (const auto& [from, to] : folders_) {
            if (is_under(output, from)) {
                std::string path = join_path(to, below(output, from));
                for (const auto& [declarations, script] :
                     {std::pair{".d.ts", ".js"}, {".d.mts", ".mjs"}, {".d.cts", ".cjs"}}) {
                    path = replace_all(path, declarations, script);
                }
                sources.push_back(std::move(path));
            }
        }
        return sources;
    }

    void lead_to_sources(ImportMap& map) const {
        for (ImportRule& rule : map) {
            Strings targets;
            for (const std::string& target : rule.targets) {
                append(targets, followed_by(sources_of(target), {target}));
            }
            rule.targets = std::move(targets);
        }
    }

private:
    /// Pairs of an output folder and its source root, such as `dist` and `src`.
    std::vector<std::pair<std::string, std::string>> folders_;
};

/// The usual import aliases of Vite, Nuxt and SvelteKit. We assume these, since the real ones are set in code or in
/// generated files that we cannot read.
ImportMap usual_aliases(std::string_view folder) {
    const auto in = [&](const char* pattern) { return join_path(folder, pattern); };
    return {
        {"@/*", {in("src/*"), in("*")}}, {"~/*", {in("src/*"), in("app/*"), in("*")}}, {"$lib/*", {in("src/lib/*")}}};
}

}  // namespace

NpmImports::NpmImports(const Tree& tree, const ByFolder<NpmManifest>& manifests)
    : projects_(tree, std::bind_front(&NpmImports::paths_in_package, this)) {
    for (const auto& [folder, manifest] : manifests) {
        // If two packages have the same name, keep the one nearer the root: the deeper one is more likely a fixture.
        const NpmManifest*& known = by_name_[manifest.package.facts.import_name];
        if (known == nullptr || segments_of(manifest.path).size() < segments_of(known->path).size()) {
            known = &manifest;
        }
    }
}

Strings NpmImports::paths_in_package(std::string_view name) const {
    const auto found = at_or_above(by_name_, name);
    if (found == by_name_.end() || found->first.empty()) {
        return {};
    }
    const std::string inner = "." + std::string(name.substr(found->first.size()));
    const ImportRule* rule = rule_for(found->second->exports, inner);
    return followed_by(rule != nullptr ? rule->targets_for(inner) : Strings{},
                       {join_path(parent_of(found->second->path), inner)});
}

void NpmImports::complete(NpmManifest& manifest) {
    const std::string folder(parent_of(manifest.path));
    manifest.project = projects_.main_in(folder);
    if (const TsProject* own = manifest.project;
        own != nullptr && own->emits_scripts && own->output_folder && is_under(*own->output_folder, folder)) {
        manifest.output_folders.emplace_back(below(*own->output_folder, folder));
    }
    std::erase(manifest.output_folders, "");
    const OutputFolders outputs(projects_.all_in(folder), manifest);
    for (const std::string& entry : Strings(manifest.entries)) {
        for (const std::string& source : outputs.sources_of(join_path(folder, entry))) {
            manifest.entries.emplace_back(below(join_path(parent_of(source), stem_of(source)), folder));
        }
    }
    sort_unique(manifest.entries);
    // As a fallback, also look for imported paths in `src`. A bundler's output cannot be traced to its sources, but
    // usually mirrors that folder.
    ImportMap by_path{{".", followed_by(manifest.main_files, {folder, join_path(folder, "src")})},
                      {"./*", {join_path(folder, "*"), join_path(folder, "src/*")}}};
    for (ImportMap* map : {&manifest.imports, &manifest.exports, &by_path}) {
        outputs.lead_to_sources(*map);
    }
    manifest.package.facts.exports = {manifest.exports, std::move(by_path)};
    manifest.package.facts.import_maps = maps_for(manifest, manifest.path);
}

std::shared_ptr<const ImportMaps> NpmImports::maps_for(const NpmManifest& manifest, const std::string& path) {
    return maps_with(manifest, projects_.of_source(path));
}

/// Returns the import maps (path aliases) for the files of one TypeScript project. The maps from the package's other
/// tsconfig files are added as a fallback, since a bundler may resolve imports with one of those files.
std::shared_ptr<const ImportMaps> NpmImports::maps_with(const NpmManifest& manifest, const TsProject* project) {
    return cached(maps_, {&manifest, project}, [&] {
        const std::string folder(parent_of(manifest.path));
        ImportMaps maps{project != nullptr ? project->import_map : ImportMap{}, manifest.imports};
        for (const TsProject* other : projects_.all_in(folder)) {
            if (parent_of(other->path) == folder && !has(maps, other->import_map)) {
                maps.push_back(other->import_map);
            }
        }
        maps.push_back(usual_aliases(folder));
        return std::make_shared<const ImportMaps>(std::move(maps));
    });
}

}  // namespace covscope::manifests
