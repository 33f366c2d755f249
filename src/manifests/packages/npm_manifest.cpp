#include "manifests/packages/npm_manifest.hpp"

#include <algorithm>
#include <cstddef>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/documents.hpp"
#include "io/json_input.hpp"
#include "io/yaml.hpp"
#include "sources/lexer.hpp"

namespace covscope::manifests {
namespace {

/// Every string in the value, at any depth. The parser bounds that depth.
Strings strings_within(const Json::Value& value) {
    Strings strings = value.isString() ? Strings{value.asString()} : Strings{};
    for (const Json::Value& item : value) {
        append(strings, strings_within(item));
    }
    return strings;
}

void add_npm_patterns(NpmPatterns& patterns, const io::JsonInput& input, const Json::Value& value) {
    const Location origin{input.path(), input.line_of(value)};
    for (const std::string& pattern : strings_within(value)) {
        patterns.add(pattern, origin);
    }
}

void read_pnpm_members(const std::string& path, const std::string& text, NpmPatterns& members) {
    const YAML::Node document = io::parse_yaml(path, text);
    if (!document.IsMap() || !document["packages"] || !document["packages"].IsSequence()) {
        return;
    }
    for (const YAML::Node& pattern : document["packages"]) {
        members.add(pattern.Scalar(), {path, io::line_of(pattern)});
    }
}

void read_member_lists(const Tree& tree, NpmManifest& manifest) {
    const std::string pnpm = join_path(parent_of(manifest.path), "pnpm-workspace.yaml");
    if (const auto text = tree.read(pnpm)) {
        read_pnpm_members(pnpm, *text, manifest.members);
    }
    const std::string lerna = join_path(parent_of(manifest.path), "lerna.json");
    if (const auto text = tree.read(lerna)) {
        const io::JsonInput input(lerna, *text);
        add_npm_patterns(manifest.members, input, io::member(input.root(), "packages"));
    }
}

void read_tsconfig(const Tree& tree, NpmManifest& manifest) {
    const std::string path = join_path(parent_of(manifest.path), "tsconfig.json");
    // TypeScript takes comments anywhere, and a file with nothing else in it.
    const std::string text = sources::code_only("tsconfig.js", tree.read(path).value_or(""));
    if (trim(text).empty()) {
        return;
    }
    const io::JsonInput input(path, text);
    const Json::Value& json = input.root();
    for (const char* key : {"include", "files"}) {
        for (const std::string& pattern : strings_within(io::member(json, key))) {
            manifest.compiled.add(pattern, {path, input.line_of(io::member(json, key))});
        }
    }
    const Json::Value& options = io::member(json, "compilerOptions");
    if (io::member(options, "noEmit").isNull() && io::member(options, "emitDeclarationOnly").isNull()) {
        manifest.output_folders.push_back(normal_path(io::string_member(options, "outDir")));
    }
}

void read_npm_scripts(const Json::Value& scripts, NpmManifest& manifest) {
    for (const std::string& script : strings_within(scripts)) {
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
    for (const char* key : {"dependencies", "optionalDependencies", "peerDependencies"}) {
        const Json::Value& table = io::member(json, key);
        for (const std::string& name : table.isObject() ? table.getMemberNames() : Strings{}) {
            manifest.dependencies.emplace(name, io::string_member(table, name));
        }
    }
    for (const char* generator : {"@docusaurus/core", "@astrojs/starlight", "nextra"}) {
        manifest.is_docs_site =
            manifest.is_docs_site || io::member(io::member(json, "dependencies"), generator).isString();
    }
}

}  // namespace

void NpmPatterns::add(std::string_view pattern, const Location& origin) {
    if (pattern.starts_with('!')) {
        excluded.add(pattern.substr(1), origin);
    } else {
        included.add(pattern, origin);
    }
}

NpmManifest parse_npm_manifest(const Tree& tree, const std::string& path, const std::string& text) {
    const io::JsonInput input(path, text);
    const Json::Value& json = input.root();
    if (!json.isObject()) {
        throw input.error_at(json, "a package.json must hold a JSON object");
    }
    NpmManifest manifest{.path = path, .name = io::string_member(json, "name")};
    if (io::member(json, "private") == Json::Value(true)) {
        manifest.publishing = Publishing::withheld;
    } else if (json.isMember("files") || json.isMember("publishConfig")) {
        manifest.publishing = Publishing::published;
    }
    manifest.is_marker = std::ranges::none_of(Words{"name", "scripts", "dependencies", "devDependencies", "workspaces"},
                                              [&](std::string_view key) { return !io::member(json, key).isNull(); });
    manifest.is_library = json.isMember("exports") || json.isMember("types") || json.isMember("module");
    const Json::Value& workspaces = io::member(json, "workspaces");
    add_npm_patterns(manifest.members, input, workspaces.isObject() ? io::member(workspaces, "packages") : workspaces);
    add_npm_patterns(manifest.packed, input, io::member(json, "files"));
    for (const char* key : {"main", "module", "browser", "source", "exports", "bin"}) {
        for (const std::string& entry : strings_within(io::member(json, key))) {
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
    sort_unique(manifest.entries);
    std::erase(manifest.output_folders, "");
    return manifest;
}

}  // namespace covscope::manifests
