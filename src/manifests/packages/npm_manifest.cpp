#include "manifests/packages/npm_manifest.hpp"

#include <algorithm>
#include <cstddef>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/documents.hpp"
#include "io/json_input.hpp"
#include "io/yaml.hpp"
#include "manifests/packages/package.hpp"
#include "sources/lexer.hpp"

namespace covscope::manifests {
namespace {

constexpr std::size_t most_tsconfigs = 16;

void add_npm_patterns(PathPatterns& patterns, const io::JsonInput& input, const Json::Value& value) {
    const Location origin{input.path(), input.line_of(value)};
    for (const std::string& pattern : io::strings_within(value)) {
        patterns.add(pattern, origin);
    }
}

void read_member_lists(const Tree& tree, NpmManifest& manifest) {
    const std::string pnpm = join_path(parent_of(manifest.path), "pnpm-workspace.yaml");
    const YAML::Node document = io::parse_yaml(pnpm, tree.read(pnpm).value_or(""));
    if (document.IsMap() && document["packages"] && document["packages"].IsSequence()) {
        for (const YAML::Node& pattern : document["packages"]) {
            manifest.members.add(pattern.Scalar(), {pnpm, io::line_of(pattern)});
        }
    }
    const std::string lerna = join_path(parent_of(manifest.path), "lerna.json");
    const io::JsonInput input(lerna, tree.read(lerna).value_or("{}"));
    add_npm_patterns(manifest.members, input, io::member(input.root(), "packages"));
}

/// TypeScript takes comments anywhere, and a file with nothing else in it.
io::JsonInput tsconfig_at(const Tree& tree, const std::string& path) {
    const std::string text = sources::code_only("tsconfig.js", tree.read(path).value_or(""));
    return {path, trim(text).empty() ? "{}" : text};
}

/// `{"@/*": ["src/*"]}`, as tsconfig's `paths` and package.json's `imports` have it.
void add_import_roots(const Json::Value& map, std::string_view base, NpmManifest& manifest) {
    for (const std::string& alias : map.isObject() ? map.getMemberNames() : Strings{}) {
        for (const std::string& target : io::strings_within(map[alias])) {
            manifest.package.facts.import_roots.push_back(
                {alias.substr(0, alias.find('*')), join_path(base, target.substr(0, target.find('*')))});
        }
    }
}

/// From the package's settings for TypeScript, and those that they extend or refer to.
void read_import_roots(const Tree& tree, NpmManifest& manifest) {
    const std::string_view folder = parent_of(manifest.path);
    Strings paths{join_path(folder, "tsconfig.json"), join_path(folder, "jsconfig.json"),
                  join_path(folder, "tsconfig.base.json")};
    for (std::size_t i = 0; i < paths.size() && i < most_tsconfigs; ++i) {
        const std::string here(parent_of(paths[i]));
        const io::JsonInput input = tsconfig_at(tree, paths[i]);
        const Json::Value& options = io::member(input.root(), "compilerOptions");
        const std::string base = join_path(here, io::string_member(options, "baseUrl"));
        add_import_roots(io::member(options, "paths"), base, manifest);
        if (!io::member(options, "baseUrl").isNull()) {
            manifest.package.facts.import_roots.push_back({"", base});
        }
        for (const std::string& other : followed_by(io::strings_within(io::member(input.root(), "extends")),
                                                    io::strings_within(io::member(input.root(), "references")))) {
            const std::string path = join_path(here, other);
            if (const std::string file = tree.has(path) ? path : path + ".json";
                tree.has(file) && std::ranges::count(paths, file) == 0) {
                paths.push_back(file);
            }
        }
    }
}

void read_tsconfig(const Tree& tree, NpmManifest& manifest) {
    const io::JsonInput input = tsconfig_at(tree, join_path(parent_of(manifest.path), "tsconfig.json"));
    const Json::Value& json = input.root();
    for (const char* key : {"include", "files"}) {
        add_npm_patterns(manifest.compiled, input, io::member(json, key));
    }
    const Json::Value& options = io::member(json, "compilerOptions");
    if (io::member(options, "noEmit").isNull() && io::member(options, "emitDeclarationOnly").isNull()) {
        manifest.output_folders.push_back(normal_path(io::string_member(options, "outDir")));
    }
}

void read_npm_scripts(const Json::Value& scripts, NpmManifest& manifest) {
    manifest.commands = io::strings_within(scripts);
    manifest.has_build_script = !io::string_member(scripts, "build").empty();
    for (const std::string& script : manifest.commands) {
        const auto words = split(script, " =\"'");
        for (std::size_t i = 1; i < words.size(); ++i) {
            if (one_of(words[i - 1], {"--out-dir", "--outDir", "--outdir"}) ||
                (words[i - 1] == "-d" && contains(script, "babel"))) {
                manifest.output_folders.push_back(normal_path(words[i]));
            }
        }
    }
    const std::string start = io::string_member(scripts, "start");
    if (const auto words = split(start, " "); words.size() > 1 && one_of(words[0], {"node", "ts-node", "tsx", "bun"})) {
        manifest.entries.push_back(normal_path(words.back()));
    }
}

void read_npm_dependencies(const Json::Value& json, NpmManifest& manifest) {
    Facts& facts = manifest.package.facts;
    for (const std::string_view key : {"dependencies", "optionalDependencies", "peerDependencies", "devDependencies"}) {
        const Json::Value& table = io::member(json, key);
        const auto kind = key == "devDependencies" ? Dependency::Kind::development : Dependency::Kind::run_time;
        for (const std::string& name : table.isObject() ? table.getMemberNames() : Strings{}) {
            const std::string version = io::string_member(table, name);
            const std::size_t start = version.find(':') + 1;
            const bool is_path = one_of(version.substr(0, start), {"file:", "link:", "portal:"});
            facts.uses.push_back({is_path ? "/" + join_path(facts.folder, version.substr(start)) : name, kind});
            facts.packages.push_back({name, kind});
        }
    }
    manifest.has_dependencies = has(facts.packages, Dependency::Kind::run_time, &Dependency::kind);
}

/// An application has nothing to import, or can be started. A private one may export its types for its clients.
Shape npm_shape(const Json::Value& json, const NpmManifest& manifest) {
    const bool can_be_imported = manifest.is_library || json.isMember("main");
    const bool is_private = manifest.package.facts.publishing == Publishing::withheld;
    const auto is_for_a_program = [&](std::string_view script) {
        const std::string_view verb = script.substr(0, script.find(':'));
        return verb == "start" ||
               (can_be_imported ? is_private && one_of(verb, {"dev", "serve", "deploy"}) : verb == "build");
    };
    const Json::Value& scripts = io::member(json, "scripts");
    if (json.isMember("bin") ||
        (scripts.isObject() && std::ranges::any_of(scripts.getMemberNames(), is_for_a_program))) {
        return Shape::program;
    }
    return can_be_imported ? Shape::library : Shape::unknown;
}

}  // namespace

NpmManifest parse_npm_manifest(const Tree& tree, const std::string& path, const std::string& text) {
    const io::JsonInput input(path, text);
    const Json::Value& json = input.root();
    if (!json.isObject()) {
        throw input.error_at(json, "a package.json must hold a JSON object");
    }
    NpmManifest manifest{path, package_at(BuildSystem::npm, path, parent_of(path), io::string_member(json, "name"))};
    manifest.package.binaries = {replace_all(replace_all(manifest.package.name, "@", ""), "/", "-") + ".tgz"};
    Facts& facts = manifest.package.facts;
    facts.import_name = io::string_member(json, "name");
    if (io::member(json, "private") == Json::Value(true)) {
        facts.publishing = Publishing::withheld;
    } else if (json.isMember("files") || json.isMember("publishConfig")) {
        facts.publishing = Publishing::published;
    }
    manifest.is_marker = std::ranges::none_of(Words{"name", "scripts", "dependencies", "devDependencies", "workspaces"},
                                              [&](std::string_view key) { return !io::member(json, key).isNull(); });
    manifest.is_library = json.isMember("exports") || json.isMember("types") || json.isMember("module");
    const Json::Value& workspaces = io::member(json, "workspaces");
    add_npm_patterns(manifest.members, input, workspaces.isObject() ? io::member(workspaces, "packages") : workspaces);
    add_npm_patterns(manifest.packed, input, io::member(json, "files"));
    for (const char* key : {"main", "module", "browser", "source", "exports", "bin"}) {
        for (const std::string& entry : io::strings_within(io::member(json, key))) {
            manifest.entries.push_back(normal_path(entry));
        }
    }
    if (manifest.entries.empty()) {
        manifest.entries = {"index", "server", "app"};
    }
    read_npm_scripts(io::member(json, "scripts"), manifest);
    read_npm_dependencies(json, manifest);
    read_member_lists(tree, manifest);
    read_tsconfig(tree, manifest);
    add_import_roots(io::member(json, "imports"), parent_of(path), manifest);
    read_import_roots(tree, manifest);
    // Vite, Nuxt and SvelteKit set these in files that are programs, or that a build writes.
    for (const auto& [prefix, folder] :
         {std::pair{"@/", "src"}, {"~/", "src"}, {"~/", "app"}, {"@/", ""}, {"~/", ""}, {"$lib/", "src/lib"}}) {
        facts.import_roots.push_back({prefix, join_path(facts.folder, folder)});
    }
    facts.shape = npm_shape(json, manifest);
    sort_unique(manifest.entries);
    std::erase(manifest.output_folders, "");
    return manifest;
}

}  // namespace covscope::manifests
