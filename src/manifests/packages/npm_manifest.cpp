#include "manifests/packages/npm_manifest.hpp"

#include <algorithm>
#include <cstddef>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/documents.hpp"
#include "io/json_input.hpp"
#include "io/yaml.hpp"
#include "manifests/packages/package.hpp"

namespace covscope::manifests {
namespace {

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

/// The target paths in an `exports` or `imports` value, except those under the `test` and `storybook` conditions, which
/// only a test runner or Storybook sets.
Strings targets_under_conditions(const Json::Value& value) {
    Json::Value kept = value;
    if (kept.isObject()) {
        kept.removeMember("test");
        kept.removeMember("storybook");
    }
    return io::strings_within(kept);
}

/// Converts the `imports` or `exports` field to an import map. `exports` may be a map of subpaths, or just the target
/// of `.`.
ImportMap npm_import_map(const Json::Value& field, std::string_view folder) {
    const auto rule = [&](const std::string& name, const Json::Value& value) {
        const auto in_folder = [&](const std::string& target) { return join_path(folder, target); };
        return ImportRule{name, mapped(targets_under_conditions(value), in_folder), true};
    };
    const Strings names = field.isObject() ? field.getMemberNames() : Strings{};
    if (names.empty() || !(names.front().starts_with('.') || names.front().starts_with('#'))) {
        return field.isNull() ? ImportMap{} : ImportMap{rule(".", field)};
    }
    return mapped(names, [&](const std::string& name) { return rule(name, field[name]); });
}

void read_npm_entries(const Json::Value& json, NpmManifest& manifest) {
    const std::string_view folder = parent_of(manifest.path);
    for (const char* key : {"main", "module", "browser", "source", "exports", "bin"}) {
        append(manifest.entries, mapped(io::strings_within(io::member(json, key)), normal_path));
    }
    if (manifest.entries.empty()) {
        manifest.entries = {"index", "server", "app"};
    }
    for (const char* key : {"source", "types", "main", "module"}) {
        if (const std::string file = io::string_member(json, key); !file.empty()) {
            manifest.main_files.push_back(join_path(folder, file));
        }
    }
    manifest.imports = npm_import_map(io::member(json, "imports"), folder);
    manifest.exports = npm_import_map(io::member(json, "exports"), folder);
}

/// Returns the name to look the dependency up by. That is its package name in the workspace, or `/FOLDER` for a path
/// dependency.
std::string npm_dependency_name(const std::string& name, const std::string& range, std::string_view folder) {
    const std::size_t start = range.find(':') + 1;
    const std::string protocol = range.substr(0, start);
    const std::string rest = range.substr(start);
    if (one_of(protocol, {"file:", "link:", "portal:"}) || (protocol == "workspace:" && rest.starts_with('.'))) {
        return "/" + join_path(folder, rest);
    }
    // An alias such as `workspace:cart@*` refers to the package `cart`, whatever the dependency is called.
    const std::size_t at = rest.find('@', 1);
    return protocol == "workspace:" && at != std::string::npos ? rest.substr(0, at) : name;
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
            const std::string range = io::string_member(table, name);
            facts.uses.push_back({npm_dependency_name(name, range, facts.folder), kind});
            manifest.ranges[name] = range;
            facts.packages.push_back({name, kind});
        }
    }
    manifest.has_dependencies = has(facts.packages, Dependency::Kind::run_time, &Dependency::kind);
}

/// Decides whether the package is a program or a library. It is a program if any of these is true:
/// - it has a `bin` or a start script;
/// - it has a build script but exports nothing;
/// - it is private, has exports, and has a `dev`, `serve` or `deploy` script (a service may export types for clients).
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
    manifest.version = io::string_member(json, "version");
    read_npm_entries(json, manifest);
    read_npm_scripts(io::member(json, "scripts"), manifest);
    read_npm_dependencies(json, manifest);
    read_member_lists(tree, manifest);
    facts.shape = npm_shape(json, manifest);
    return manifest;
}

}  // namespace covscope::manifests
