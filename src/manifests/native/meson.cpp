// Reads Meson's targets from the JSON files in a build folder's `meson-info`.
#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/files.hpp"
#include "io/json_input.hpp"
#include "manifests/native/database.hpp"
#include "manifests/native/units.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

using native::BuildFolder;
using native::Target;

Json::Value meson_info(const std::string& folder, const std::string& name) {
    const std::string path = folder + "/meson-info/" + name + ".json";
    return io::is_file(path) ? io::parse_json(path, io::read_text(path)) : Json::Value();
}

Strings texts_in(const Json::Value& list) {
    Strings texts;
    for (const Json::Value& item : list) {
        texts.push_back(io::scalar_text(item));
    }
    return texts;
}

void read_source_group(const Json::Value& group, const BuildFolder& build, Target& target) {
    const native::CompileCommand command{.directory = build.configured().build,
                                         .words = texts_in(io::member(group, "parameters"))};
    if (!io::member(group, "linker").isNull()) {
        target.libraries = command.words;
        return;
    }
    Strings files;
    for (const std::string& path :
         followed_by(texts_in(io::member(group, "sources")), texts_in(io::member(group, "unity_sources")))) {
        if (auto file = sources::language_of(path) != nullptr ? build.repository_file(path) : std::nullopt) {
            files.push_back(std::move(*file));
        }
    }
    target.note_flags(command.words, files);
    append(target.sources, std::move(files));
    append(target.include_folders, command.include_folders(build));
}

Target meson_target(const Json::Value& json, const BuildFolder& build) {
    Target target{
        .name = io::string_member(json, "name"),
        .manifest = build.repository_file(io::string_member(json, "defined_in")).value_or(""),
        .kind = io::string_member(json, "type") == "executable" ? native::Kind::executable : native::Kind::library,
        .installed = io::member(json, "installed") == true,
        .build_folder = build.shown()};
    for (const std::string& path : texts_in(io::member(json, "filename"))) {
        target.binaries.emplace_back(file_name(path));
    }
    target.unique_name = join_path(parent_of(target.manifest), target.name);
    // Find the subproject's folder by searching the manifest's path for the subproject's name. The folders above it
    // vary, since a project can configure them.
    const std::string subproject = "/" + io::string_member(json, "subproject") + "/";
    if (const std::size_t start = target.manifest.find(subproject); start != std::string::npos) {
        target.subproject = target.manifest.substr(0, start + subproject.size() - 1);
    }
    for (const Json::Value& group : io::member(json, "target_sources")) {
        read_source_group(group, build, target);
    }
    return target;
}

/// The targets, by the absolute path of each of their output files.
using MesonOutputs = std::map<std::string, Target*, std::less<>>;

void link_meson_targets(std::vector<Target>& targets, const MesonOutputs& outputs, const std::string& build) {
    for (Target& target : targets) {
        for (const std::string& word : target.libraries) {
            if (const Target* linked = value_at(outputs, join_path(build, word));
                linked != nullptr && linked != &target) {
                target.links.push_back(linked->link_name());
            }
        }
    }
}

void register_meson_runs(const Json::Value& runs, bool are_benchmarks, const MesonOutputs& outputs,
                         const std::string& build) {
    using native::Registration;
    for (const Json::Value& run : runs) {
        const Strings words = texts_in(io::member(run, "cmd"));
        const Registration how = are_benchmarks      ? Registration::benchmark
                                 : words.size() == 1 ? Registration::plain
                                                     : Registration::with_arguments;
        for (const std::string& word : words) {
            if (Target* started = value_at(outputs, join_path(build, word))) {
                started->registration = std::max(started->registration, how);
            }
        }
    }
}

/// Decides whether Meson subprojects count as vendored code. Normally they do, but if the main project compiles nothing
/// itself, they are treated as the project's own code.
void sort_out_subprojects(std::vector<Target>& targets) {
    const bool has_own_code =
        std::ranges::any_of(targets, [](const Target& one) { return one.subproject.empty() && !one.sources.empty(); });
    for (Target& target : targets) {
        target.subproject.resize(has_own_code ? target.subproject.size() : 0);
        // Ignore a subproject's `install` setting, which is meant for when the subproject is built on its own.
        target.installed = target.installed && target.subproject.empty();
    }
}

/// Adds the build folder's targets to the model. Returns false if the folder is not a Meson build of this repository.
bool read_meson_folder(const Checkout& checkout, const std::string& folder, native::Model& model) {
    const Json::Value listed = meson_info(folder, "intro-targets");
    const Json::Value directories = io::member(meson_info(folder, "meson-info"), "directories");
    const BuildFolder build(checkout, folder,
                            {io::string_member(directories, "source"), io::string_member(directories, "build")},
                            "meson.build");
    if (listed.isNull() || !build.source()) {
        return false;
    }
    std::vector<Target> targets;
    targets.reserve(listed.size());
    MesonOutputs outputs;
    const std::string& build_path = build.configured().build;
    for (const Json::Value& json : listed) {
        if (!one_of(io::string_member(json, "type"), {"custom", "run", "alias", "jar"})) {
            targets.push_back(meson_target(json, build));
            for (const std::string& path : texts_in(io::member(json, "filename"))) {
                outputs[join_path(build_path, path)] = &targets.back();
            }
        }
    }
    link_meson_targets(targets, outputs, build_path);
    register_meson_runs(meson_info(folder, "intro-tests"), false, outputs, build_path);
    register_meson_runs(meson_info(folder, "intro-benchmarks"), true, outputs, build_path);
    sort_out_subprojects(targets);
    append(model.targets, std::move(targets));
    model.project_name = io::string_member(meson_info(folder, "intro-projectinfo"), "descriptive_name");
    const Json::Value installed = meson_info(folder, "intro-installed");
    for (const std::string& path : installed.isObject() ? installed.getMemberNames() : Strings{}) {
        if (const auto own = build.repository_path(path)) {
            model.installed.emplace(*own, join_path(*build.source(), "meson.build"));
        }
    }
    return true;
}

}  // namespace

void read_meson(const Checkout& checkout, Discovery& discovery) {
    native::Model model{.system = BuildSystem::meson};
    bool is_configured = false;
    for_each_build_folder(checkout, [&](const std::string& folder) {
        is_configured = read_meson_folder(checkout, folder, model) || is_configured;
    });
    if (!is_configured) {
        const bool has_other_build =
            std::ranges::count(discovery.components, BuildSystem::cmake, &Component::system) > 0;
        if (checkout.tree.is_tracked("meson.build") && !has_other_build) {
            discovery.gaps.push_back(
                {{"meson.build", 1},
                 {"no configured build folder of this Meson project was found",
                  "run `meson setup build`; name a build folder outside the repository with --build-dir"}});
        }
        return;
    }
    const auto taken = files_taken(discovery);
    std::erase_if(model.targets, [&](const Target& target) {
        return !taken.empty() &&
               std::ranges::all_of(target.sources, [&](const std::string& path) { return taken.contains(path); });
    });
    if (!model.targets.empty() || taken.empty()) {
        native::add_units(native::units_of(model, checkout), discovery);
    }
}

}  // namespace covscope::manifests
