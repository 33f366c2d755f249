#include "manifests/cmake/compile_commands.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/paths.hpp"
#include "covscope/base/error.hpp"
#include "io/documents.hpp"
#include "io/files.hpp"
#include "io/json_input.hpp"
#include "manifests/cmake/generated_files.hpp"

namespace covscope::manifests::cmake {
namespace {

/// Objects lie in `<folder>/CMakeFiles/<target>.dir/`. Gives the path up to `.dir`, or nothing.
std::string_view object_folder_in(std::string_view path) {
    const std::size_t end = path.find(".dir/", path.find("CMakeFiles/"));
    return end == std::string_view::npos ? "" : path.substr(0, end + 4);
}

Strings words_of_entry(const Json::Value& entry) {
    Strings words = words_of_command(io::string_member(entry, "command"));
    words.push_back("-o" + io::string_member(entry, "output"));
    for (const Json::Value& argument : io::member(entry, "arguments")) {
        words.push_back(argument.isString() ? argument.asString() : "");
    }
    return words;
}

/// The values of an option, whether they follow it at once or as the next word.
Strings option_values(const Strings& words, Words options) {
    Strings values;
    for (std::size_t i = 0; i < words.size(); ++i) {
        for (const std::string_view option : options) {
            if (words[i] == option && i + 1 < words.size()) {
                values.push_back(words[i + 1]);
            } else if (words[i].starts_with(option)) {
                values.push_back(words[i].substr(option.size()));
            }
        }
    }
    return values;
}

/// The file itself, or what it includes if it is one of a unity build.
Strings files_behind(const std::string& file, const BuildFolder& build) {
    const auto unity = file_name(parent_of(file)) == "Unity" ? build.build_file(file) : std::nullopt;
    if (!unity) {
        return {file};
    }
    Strings files;
    const std::string text = io::read_text(*unity);
    for (const std::string_view line : lines_of(text)) {
        if (const auto parts = split(line, "\""); parts.size() == 2 && parts[0] == "#include") {
            files.push_back(join_path(parent_of(file), parts[1]));
        }
    }
    return files;
}

using TargetsByObjectFolder = std::map<std::string, Target>;

void read_entry(const Json::Value& entry, const BuildFolder& build, TargetsByObjectFolder& targets) {
    const std::string directory = io::string_member(entry, "directory");
    const Strings words = words_of_entry(entry);
    std::string folder;
    for (const std::string& output : option_values(words, {"-o", "/Fo", "-Fo"})) {
        folder = folder.empty() ? std::string(object_folder_in(join_path(directory, output))) : folder;
    }
    if (folder.empty()) {
        return;
    }
    Target& target = targets[folder];
    target.name = stem_of(folder);
    target.compiles = true;
    target.instrumented = target.instrumented || std::ranges::any_of(words, has_coverage_flag);
    for (const std::string& path : files_behind(join_path(directory, io::string_member(entry, "file")), build)) {
        if (auto file = extension_of(path) != ".rc" ? build.repository_file(path) : std::nullopt) {
            target.sources.push_back(std::move(*file));
        }
    }
    for (const std::string& path : option_values(words, {"-I", "-isystem", "-iquote"})) {
        const auto include = build.repository_path(join_path(directory, path));
        if (include && std::ranges::find(target.include_folders, *include) == target.include_folders.end()) {
            target.include_folders.push_back(*include);
        }
    }
}

void apply_link_step(const LinkStep& step, Target& target) {
    const bool library =
        contains(step.output, ".so.") || one_of(extension_of(step.output), {".a", ".so", ".dylib", ".lib", ".dll"});
    target.kind = library ? Kind::library : Kind::executable;
    target.binaries = {step.output};
    target.libraries = step.inputs;
}

/// Turns the words of each link line that name another target's objects or binary into links.
void resolve_links(std::vector<Target>& targets) {
    std::map<std::string, std::string, std::less<>> names_by_binary;
    for (const Target& target : targets) {
        for (const std::string& binary : target.binaries) {
            names_by_binary[binary] = target.name;
        }
    }
    for (Target& target : targets) {
        for (const std::string& word : target.libraries) {
            if (const auto named = names_by_binary.find(file_name(word)); named != names_by_binary.end()) {
                target.links.push_back(named->second);
            } else if (const std::string_view objects = object_folder_in(word); !objects.empty()) {
                target.links.emplace_back(stem_of(objects));
            }
        }
        std::erase(target.links, target.name);
    }
}

/// Asked for a database, these generators write none only when a project is all headers.
bool has_nothing_to_compile(const BuildFolder& build) {
    const std::string generator = build.cached("CMAKE_GENERATOR");
    return one_of(lower(build.cached("CMAKE_EXPORT_COMPILE_COMMANDS")), {"on", "1", "true", "yes"}) &&
           (contains(generator, "Ninja") || contains(generator, "Makefiles"));
}

TargetsByObjectFolder read_entries(const std::string& path, const BuildFolder& build) {
    const io::JsonInput input(path, io::read_text(path));
    const Json::Value& entries = input.root();
    const auto refuse = [&](const Json::Value& value) {
        throw input.error_at(value, "not a compilation database: expected a list of objects, each with a 'file'",
                             "configure the build folder again");
    };
    if (!entries.isArray()) {
        refuse(entries);
    }
    TargetsByObjectFolder targets;
    for (const Json::Value& entry : entries) {
        if (io::string_member(entry, "file").empty()) {
            refuse(entry);
        }
        read_entry(entry, build, targets);
    }
    return targets;
}

}  // namespace

std::optional<Model> read_compile_commands(const BuildFolder& build) {
    const std::string path = build.folder() + "/compile_commands.json";
    const InstallScripts scripts = read_install_scripts(build);
    Model model{.installed = scripts.files};
    for (const auto& entry : scripts.manifests) {
        model.manifests.insert(entry.second);
    }
    if (!io::is_file(path)) {
        return has_nothing_to_compile(build) && !model.manifests.empty() ? std::optional(model) : std::nullopt;
    }
    auto steps = read_ninja_links(build);
    auto prerequisites = read_make_prerequisites(build);
    for (auto& [folder, target] : read_entries(path, build)) {
        const std::string directory(parent_of(parent_of(folder)));
        if (const auto stated = scripts.manifests.find(directory); stated != scripts.manifests.end()) {
            target.manifest = stated->second;
        } else {
            // By default the build folders mirror the source folders.
            target.manifest = build.manifest_of(below(directory, build.configured().build))
                                  .value_or(build.manifest_of("").value_or(""));
        }
        if (const LinkStep step = read_link_script(build, folder).value_or(steps[target.name]); !step.output.empty()) {
            apply_link_step(step, target);
            target.installed = scripts.binaries.contains(step.output);
        }
        target.links = prerequisites[target.name];
        model.manifests.insert(target.manifest);
        model.targets.push_back(std::move(target));
    }
    resolve_links(model.targets);
    // Another build system's database names no targets.
    return model.targets.empty() && model.manifests.empty() ? std::nullopt : std::optional(model);
}

}  // namespace covscope::manifests::cmake
