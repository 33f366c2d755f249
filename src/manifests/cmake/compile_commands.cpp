#include "manifests/cmake/compile_commands.hpp"

#include <map>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/files.hpp"
#include "manifests/cmake/generated_files.hpp"
#include "manifests/native/database.hpp"

namespace covscope::manifests::cmake {
namespace {

/// The start of the path up to and including `.dir`, or "". That is a target's folder of object files, which CMake
/// names `<folder>/CMakeFiles/<target>.dir/`.
std::string_view object_folder_in(std::string_view path) {
    const std::size_t end = path.find(".dir/", path.find("CMakeFiles/"));
    return end == std::string_view::npos ? "" : path.substr(0, end + 4);
}

/// Returns the real sources of a compiled file. Normally that is just the file itself. A unity build compiles a
/// generated file instead, and the real sources are the files that it includes.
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

void read_entry(const native::CompileCommand& command, const BuildFolder& build, TargetsByObjectFolder& targets) {
    std::string folder;
    for (const std::string& output : command.values_of({"-o", "/Fo", "-Fo"})) {
        folder = folder.empty() ? std::string(object_folder_in(join_path(command.directory, output))) : folder;
    }
    if (folder.empty()) {
        return;
    }
    Strings files;
    for (const std::string& path : files_behind(command.file, build)) {
        if (auto file = extension_of(path) != ".rc" ? build.repository_file(path) : std::nullopt) {
            files.push_back(std::move(*file));
        }
    }
    Target& target = targets[folder];
    target.name = stem_of(folder);
    target.note_flags(command.words, files);
    append(target.sources, std::move(files));
    append(target.include_folders, command.include_folders(build));
    sort_unique(target.include_folders);
}

void apply_link_step(const LinkStep& step, Target& target) {
    const bool library =
        contains(step.output, ".so.") || one_of(extension_of(step.output), {".a", ".so", ".dylib", ".lib", ".dll"});
    target.kind = library ? Kind::library : Kind::executable;
    target.binaries = {step.output};
    target.libraries = step.inputs;
}

/// Fills in each target's `links`. A target links another if its link line names the other's binary or object files.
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

/// Whether a missing compile_commands.json means that the project has only headers. With CMAKE_EXPORT_COMPILE_COMMANDS
/// on, Ninja and the Makefile generators write that file whenever there is a source to compile.
bool has_nothing_to_compile(const BuildFolder& build) {
    const std::string generator = build.cached("CMAKE_GENERATOR");
    return one_of(lower(build.cached("CMAKE_EXPORT_COMPILE_COMMANDS")), {"on", "1", "true", "yes"}) &&
           (contains(generator, "Ninja") || contains(generator, "Makefiles"));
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
    TargetsByObjectFolder targets;
    for (const native::CompileCommand& command : native::read_database(build.folder())) {
        read_entry(command, build, targets);
    }
    for (auto& [folder, target] : targets) {
        const std::string directory(parent_of(parent_of(folder)));
        if (const auto stated = scripts.manifests.find(directory); stated != scripts.manifests.end()) {
            target.manifest = stated->second;
        } else {
            // The install scripts do not say which source folder this build folder belongs to. Assume CMake's default:
            // both have the same relative path.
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
    // With no CMake targets and no manifests, the database was written by another build system.
    return model.targets.empty() && model.manifests.empty() ? std::nullopt : std::optional(model);
}

}  // namespace covscope::manifests::cmake
