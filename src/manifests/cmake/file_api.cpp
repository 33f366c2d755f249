#include "manifests/cmake/file_api.hpp"

#include <map>
#include <utility>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "covscope/base/error.hpp"
#include "io/documents.hpp"
#include "io/files.hpp"

namespace covscope::manifests::cmake {
namespace {

using io::member;
using io::string_member;

std::string reply_folder(const std::string& build_folder) {
    return build_folder + "/.cmake/api/v1/reply";
}

/// Reads a reply file. Throws Error if it lacks the `required` member, which every file of its kind has.
Json::Value read_reply_file(const std::string& path, std::string_view required) {
    Json::Value value = io::parse_json(path, io::read_text(path));
    if (member(value, required).isNull()) {
        throw Error({path, 1}, fmt::format("not a reply of CMake's File API: it has no '{}'", required),
                    "configure the build folder again");
    }
    return value;
}

Json::Value read_linked_file(const std::string& build_folder, const Json::Value& link, std::string_view required) {
    return read_reply_file(join_path(reply_folder(build_folder), file_name(string_member(link, "jsonFile"))), required);
}

const Json::Value& element_at(const Json::Value& array, const Json::Value& index) {
    return array.isArray() && index.isUInt() ? array[index.asUInt()] : Json::Value::nullSingleton();
}

std::optional<Kind> kind_of_type(const std::string& type) {
    if (type == "UTILITY") {
        return std::nullopt;
    }
    if (type == "EXECUTABLE") {
        return Kind::executable;
    }
    return type == "OBJECT_LIBRARY" ? Kind::objects : type == "INTERFACE_LIBRARY" ? Kind::headers : Kind::library;
}

/// Adds the file to the target if it is a source. In a unity build CMake marks no source as `compiled`, so a source is
/// also recognised by its extension.
void add_source(const std::string& path, bool compiled, const BuildFolder& build, Target& target) {
    const bool is_source =
        (compiled && extension_of(path) != ".rc") || sources::is_header(path) || is_translation_unit(path);
    if (auto file = is_source ? build.repository_file(path) : std::nullopt) {
        target.sources.push_back(std::move(*file));
    }
}

void read_compile_group(const Json::Value& group, const Json::Value& sources, const BuildFolder& build,
                        Target& target) {
    Target compiled;
    for (const Json::Value& index : member(group, "sourceIndexes")) {
        add_source(string_member(element_at(sources, index), "path"), true, build, compiled);
    }
    const auto text_of = [](const Json::Value& fragment) { return string_member(fragment, "fragment"); };
    target.note_flags(mapped(member(group, "compileCommandFragments"), text_of), compiled.sources);
    for (const Json::Value& precompiled : member(group, "precompileHeaders")) {
        add_source(string_member(precompiled, "header"), true, build, target);
    }
    for (const Json::Value& include : member(group, "includes")) {
        if (auto folder = build.repository_path(string_member(include, "path"))) {
            target.include_folders.push_back(std::move(*folder));
        }
    }
}

void read_links(const Json::Value& json, const std::map<std::string, std::string>& names_by_id, Target& target) {
    const Json::Value& graph = member(json, "backtraceGraph");
    for (const Json::Value& dependency : member(json, "dependencies")) {
        const Json::Value& node = element_at(member(graph, "nodes"), member(dependency, "backtrace"));
        const bool only_ordered = element_at(member(graph, "commands"), member(node, "command")) == "add_dependencies";
        if (const auto name = names_by_id.find(string_member(dependency, "id"));
            name != names_by_id.end() && !only_ordered) {
            target.links.push_back(name->second);
        }
    }
    for (const Json::Value& fragment : member(member(json, "link"), "commandFragments")) {
        if (string_member(fragment, "role") == "libraries") {
            target.libraries.push_back(string_member(fragment, "fragment"));
        }
    }
}

Target read_target(const Json::Value& json, Kind kind, const BuildFolder& build) {
    Target target{.name = string_member(json, "name"),
                  .manifest = build.manifest_of(string_member(member(json, "paths"), "source")).value_or(""),
                  .kind = kind,
                  .installed = !member(json, "install").isNull()};
    for (const Json::Value& source : member(json, "sources")) {
        add_source(string_member(source, "path"), !member(source, "compileGroupIndex").isNull(), build, target);
    }
    for (const Json::Value& group : member(json, "compileGroups")) {
        read_compile_group(group, member(json, "sources"), build, target);
    }
    if (const std::string name = string_member(json, "nameOnDisk"); !name.empty()) {
        target.binaries.push_back(name);
        for (const Json::Value& artifact : member(json, "artifacts")) {
            if (const std::string path = string_member(artifact, "path"); extension_of(path) != ".pdb") {
                target.binaries.emplace_back(file_name(path));
            }
        }
    }
    return target;
}

void read_installers(const Json::Value& directory, const BuildFolder& build, Model& model) {
    const auto manifest = build.manifest_of(string_member(member(directory, "paths"), "source"));
    for (const Json::Value& installer : member(directory, "installers")) {
        if (!manifest || !one_of(string_member(installer, "type"), {"file", "directory", "fileSet"})) {
            continue;
        }
        for (const Json::Value& entry : member(installer, "paths")) {
            if (const auto path =
                    build.repository_path(entry.isString() ? entry.asString() : string_member(entry, "from"))) {
                model.installed.emplace(*path, *manifest);
            }
        }
    }
}

void read_configuration(const Json::Value& configuration, const BuildFolder& build, Model& model) {
    std::map<std::string, std::string> names_by_id;
    for (const Json::Value& link : member(configuration, "targets")) {
        names_by_id[string_member(link, "id")] = string_member(link, "name");
    }
    for (const Json::Value& link : member(configuration, "targets")) {
        const Json::Value json = read_linked_file(build.folder(), link, "type");
        if (const auto kind = kind_of_type(string_member(json, "type"))) {
            read_links(json, names_by_id, model.targets.emplace_back(read_target(json, *kind, build)));
        }
    }
    for (const Json::Value& link : member(configuration, "directories")) {
        if (const auto manifest = build.manifest_of(string_member(link, "source"))) {
            model.manifests.insert(*manifest);
        }
        // Read the directory's install rules from its own JSON file, which only CMake 3.21 and later write.
        if (member(link, "hasInstallRule") == true && !string_member(link, "jsonFile").empty()) {
            read_installers(read_linked_file(build.folder(), link, "paths"), build, model);
        }
    }
}

}  // namespace

std::optional<Json::Value> find_code_model(const std::string& folder) {
    Strings indexes = io::is_folder(reply_folder(folder)) ? io::files_below(reply_folder(folder)) : Strings{};
    std::erase_if(indexes, [](const std::string& path) { return !name_matches("index-*.json", file_name(path)); });
    if (indexes.empty()) {
        return std::nullopt;
    }
    // The file names contain a timestamp, so the last is the newest.
    const Json::Value index = read_reply_file(indexes.back(), "objects");
    for (const Json::Value& object : member(index, "objects")) {
        if (string_member(object, "kind") == "codemodel") {
            return read_linked_file(folder, object, "configurations");
        }
    }
    return std::nullopt;
}

ConfiguredPaths paths_in(const Json::Value& code_model) {
    const Json::Value& paths = member(code_model, "paths");
    return {.source = string_member(paths, "source"), .build = string_member(paths, "build")};
}

Model read_code_model(const Json::Value& code_model, const BuildFolder& build) {
    Model model;
    for (const Json::Value& configuration : member(code_model, "configurations")) {
        read_configuration(configuration, build, model);
    }
    return model;
}

}  // namespace covscope::manifests::cmake
