// Reads the dependencies between Nx projects, so that `--affected` can follow a change from one project to another.
#include <algorithm>
#include <set>

#include "base/by_folder.hpp"
#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/regex.hpp"
#include "io/documents.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

struct NxProject {
    Component* component = nullptr;
    std::string name;
    Strings tags;
    Strings implicit_dependencies;
};

using NxProjects = ByFolder<NxProject>;

/// The module names that a file imports. Type-only imports are included: they load no code, but Nx counts them as
/// dependencies.
Strings names_that_nx_follows(const std::string& /*path*/, const std::string& text) {
    static const Regex import = Regex::hot(R"(\b(?:from|import|require)\s*+\(?\s*+['"]([^'"\n]++)['"])");
    return mapped(import.all(text), [](const Strings& match) { return match[1]; });
}

/// Reads a component's Nx settings from its project.json, or else from the `nx` field of its package.json.
NxProject nx_project_of(const Tree& tree, Component& component) {
    const std::string own = join_path(component.facts.folder, "project.json");
    const std::string& path = tree.has(own) ? own : component.manifest;
    const Json::Value file = io::parse_json(path, path.ends_with(".json") ? tree.read(path).value_or("{}") : "{}");
    const Json::Value& json = path == own ? file : io::member(file, "nx");
    const std::string name = io::string_member(json, "name");
    return {&component, name.empty() ? component.name : name, io::strings_within(io::member(json, "tags")),
            io::strings_within(io::member(json, "implicitDependencies"))};
}

/// Whether Nx derives dependencies from imports in this workspace. Between npm packages, Nx uses only the declared
/// dependencies, unless its JavaScript plugin is installed or `analyzeSourceFiles` is set.
bool reads_imports(const Tree& tree, const std::string& settings, const NxProjects& projects) {
    static const Regex choice(R"("analyzeSourceFiles"\s*:\s*(true|false))");
    static const Regex plugin(R"re("@(nx|nrwl)/(workspace|js|node|next|react|angular|web)"\s*:)re");
    if (const auto chosen = choice.groups(tree.read(settings).value_or(""))) {
        return chosen->back() == "true";
    }
    return plugin.search(tree.read(join_path(parent_of(settings), "package.json")).value_or("")) ||
           std::ranges::any_of(projects,
                               [](const auto& one) { return one.second.component->system == BuildSystem::nx; });
}

/// Resolves `name`, which this file imports, to the paths that it may load. If the name is not relative, the file's
/// import maps are tried in order, and the first match is used.
Strings paths_imported(const Candidate& file, const std::string& name) {
    if (name.starts_with('.')) {
        return {join_path(parent_of(file.path), name)};
    }
    for (std::size_t i = 0; file.import_maps && i < file.import_maps->size(); ++i) {
        if (const ImportRule* rule = rule_for((*file.import_maps)[i], name)) {
            return rule->targets_for(name);
        }
    }
    return {};
}

void add_imported_projects(const Tree& tree, const NxProject& user, const NxProjects& projects,
                           const ByFolder<const NxProject*>& by_import_name, std::set<std::string>& keys) {
    std::set<const NxProject*> found;
    for (const Candidate& file : user.component->facts.candidates) {
        for (const std::string& name : tree.examined<names_that_nx_follows>(file.path)) {
            for (const std::string& path : paths_imported(file, name)) {
                const auto used = at_or_above(projects, path);
                found.insert(used != projects.end() ? &used->second : &user);
            }
            const auto package = at_or_above(by_import_name, name);
            found.insert(package != by_import_name.end() ? package->second : &user);
        }
    }
    for (const NxProject* used : found) {
        keys.insert(used->component->key());
    }
}

/// Applies the project's `implicitDependencies` to `keys`. Each entry is a pattern for project names or, after `tag:`,
/// for tags. An entry with a leading `!` removes the dependency.
void apply_implicit_dependencies(const NxProject& user, const NxProjects& projects, std::set<std::string>& keys) {
    for (std::string_view entry : user.implicit_dependencies) {
        const bool removes = entry.starts_with('!');
        entry.remove_prefix(removes ? 1 : 0);
        const bool is_tag = entry.starts_with("tag:");
        const auto fits = [pattern = entry.substr(is_tag ? 4 : 0)](const std::string& name) {
            return name_matches(pattern, name);
        };
        for (const auto& [folder, project] : projects) {
            if (is_tag ? std::ranges::any_of(project.tags, fits) : fits(project.name)) {
                keys.insert(project.component->key());
                if (removes) {
                    keys.erase(project.component->key());
                }
            }
        }
    }
}

void link_nx_workspace(const Tree& tree, const std::string& settings, const NxProjects& projects) {
    ByFolder<const NxProject*> by_import_name;
    for (const auto& [folder, project] : projects) {
        by_import_name.emplace(project.component->facts.import_name, &project);
    }
    by_import_name.erase("");
    const bool follows_imports = reads_imports(tree, settings, projects);
    for (const auto& [folder, project] : projects) {
        std::set<std::string> keys;
        if (follows_imports) {
            add_imported_projects(tree, project, projects, by_import_name, keys);
        }
        apply_implicit_dependencies(project, projects, keys);
        keys.erase(project.component->key());
        // Record Nx's dependency edges. An npm package already has its dependencies from package.json, so its edges
        // only say which changes affect it. Any other Nx project has no such list, so its edges count as development
        // dependencies.
        const bool is_package = project.component->system == BuildSystem::npm;
        for (const std::string& key : keys) {
            project.component->facts.uses.push_back(
                {key, is_package ? Dependency::Kind::affects : Dependency::Kind::development});
        }
    }
}

}  // namespace

void link_nx_projects(const Checkout& checkout, Discovery& discovery) {
    const Tree& tree = checkout.tree;
    std::map<std::string, NxProjects> by_settings;
    for (Component& component : discovery.components) {
        const bool may_be_project = component.facts.is_workspace_member &&
                                    (component.system == BuildSystem::npm || component.system == BuildSystem::nx);
        if (const auto settings = may_be_project ? nx_settings_above(tree, component.manifest) : std::nullopt) {
            read_manifest(tree, discovery, component.manifest, [&](const std::string&) {
                by_settings[*settings].emplace(component.facts.folder, nx_project_of(tree, component));
            });
        }
    }
    for (const auto& [settings, projects] : by_settings) {
        link_nx_workspace(tree, settings, projects);
    }
}

}  // namespace covscope::manifests
