#include "manifests/packages/tsconfig.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/by_folder.hpp"
#include "base/lists.hpp"
#include "io/json_input.hpp"
#include "sources/lexer.hpp"

namespace covscope::manifests {
namespace {

constexpr std::string_view config_dir = "${configDir}";

/// Parses a tsconfig.json, which may contain comments, or even only comments.
Json::Value parse_tsconfig(const std::string& path, const std::string& text) {
    const std::string code = sources::code_only("tsconfig.js", text);
    return io::parse_json(path, trim(code).empty() ? "{}" : code);
}

/// A tsconfig and the files that it extends. A setting comes from the first file that has it, and is never merged.
class TsconfigChain {
public:
    TsconfigChain(const Tree& tree, const TsProjects::PackageFinder& in_package, const std::string& path) {
        for (Strings waiting{path}; !waiting.empty();) {
            const std::string file = std::move(waiting.back());
            waiting.pop_back();
            if (has(files_, file, &File::path)) {
                continue;
            }
            files_.push_back({file, &tree.examined<parse_tsconfig>(file)});
            // If `extends` lists several files, the last overrides the others, so it is read first.
            for (const std::string& name : io::strings_within(io::member(*files_.back().json, "extends"))) {
                Strings paths;
                for (const std::string& start :
                     name.starts_with('.') ? Strings{join_path(parent_of(file), name)} : in_package(name)) {
                    append(paths, {start, start + ".json", join_path(start, "tsconfig.json")});
                }
                const auto is_there = [&](const std::string& one) { return one.ends_with(".json") && tree.has(one); };
                if (const std::string* found = first_that(paths, is_there)) {
                    waiting.push_back(*found);
                }
            }
        }
    }

    TsProject project() const {
        const std::string& path = files_.front().path;
        TsProject project{.path = path, .import_map = import_map(), .output_folder = folder_option("outDir")};
        project.lists_files = add_patterns("include", project.included);
        project.lists_files = add_patterns("files", project.named_files) || project.lists_files;
        if (!project.lists_files) {
            project.included.add(parent_of(path), {path});
        }
        add_patterns("exclude", project.excluded);
        project.root_folder = folder_option("rootDir");
        if (!project.root_folder && is_on("composite")) {
            project.root_folder = parent_of(path);
        }
        project.emits_scripts = !is_on("noEmit") && !is_on("emitDeclarationOnly");
        // `references` is not inherited.
        for (const Json::Value& reference : io::member(*files_.front().json, "references")) {
            const std::string target = join_path(parent_of(path), io::string_member(reference, "path"));
            project.references.push_back(target.ends_with(".json") ? target : join_path(target, "tsconfig.json"));
        }
        return project;
    }

private:
    struct File {
        std::string path;
        const Json::Value* json;
    };

    struct Found {
        const Json::Value& value;
        /// The folder of the file that sets the value.
        std::string_view folder;
    };

    /// The setting's value in the first file of the chain that has the key. An explicit null there cancels an inherited
    /// value.
    Found setting(const char* key, bool is_option) const {
        for (const File& file : files_) {
            const Json::Value& owner = is_option ? io::member(*file.json, "compilerOptions") : *file.json;
            if (owner.isObject() && owner.isMember(key)) {
                return {owner[key], parent_of(file.path)};
            }
        }
        return {Json::Value::nullSingleton(), ""};
    }

    bool is_on(const char* option) const { return setting(option, true).value == Json::Value(true); }

    std::string path_from(std::string_view folder, const std::string& written) const {
        return written.starts_with(config_dir)
                   ? join_path(parent_of(files_.front().path), "./" + written.substr(config_dir.size()))
                   : join_path(folder, written);
    }

    std::optional<std::string> folder_option(const char* option) const {
        const Found found = setting(option, true);
        return found.value.isString() ? std::optional(path_from(found.folder, found.value.asString())) : std::nullopt;
    }

    /// Adds the patterns of the list `key`, and returns whether any file of the chain has that list.
    bool add_patterns(const char* key, PathPatterns& patterns) const {
        const Found found = setting(key, false);
        for (const std::string& pattern : io::strings_within(found.value)) {
            patterns.add(path_from(found.folder, pattern), {files_.front().path});
        }
        return found.value.isArray();
    }

    ImportMap import_map() const {
        const std::optional<std::string> base = folder_option("baseUrl");
        const Found paths = setting("paths", true);
        ImportMap map;
        for (const std::string& name : paths.value.isObject() ? paths.value.getMemberNames() : Strings{}) {
            map.push_back({name, mapped(io::strings_within(paths.value[name]), [&](const std::string& target) {
                               return path_from(base ? std::string_view(*base) : paths.folder, target);
                           })});
        }
        if (base) {
            map.push_back({"*", {join_path(*base, "*")}});
        }
        return map;
    }

    std::vector<File> files_;
};

}  // namespace

TsProjects::TsProjects(Tree tree, PackageFinder in_package)
    : tree_(std::move(tree)), in_package_(std::move(in_package)) {
    for (const std::string& path : tree_.files()) {
        if (path.ends_with(".json") &&
            (file_name(path).starts_with("tsconfig.") || file_name(path) == "jsconfig.json")) {
            files_by_folder_[std::string(parent_of(path))].push_back(path);
        }
    }
}

const TsProject& TsProjects::at(const std::string& path) {
    return cached(by_path_, path, [&] { return TsconfigChain(tree_, in_package_, path).project(); });
}

const TsProject* TsProjects::main_in(std::string_view folder) {
    for (const char* name : {"tsconfig.json", "jsconfig.json"}) {
        if (const std::string path = join_path(folder, name); tree_.has(path)) {
            return &at(path);
        }
    }
    return nullptr;
}

const std::vector<const TsProject*>& TsProjects::all_in(const std::string& folder) {
    return cached(by_folder_, folder, [&] {
        std::vector<const TsProject*> projects;
        std::set<std::string> seen;
        Strings waiting = followed_by(value_at(files_by_folder_, folder),
                                      {join_path(folder, "jsconfig.json"), join_path(folder, "tsconfig.json")});
        while (!waiting.empty()) {
            const std::string path = std::move(waiting.back());
            waiting.pop_back();
            if (!is_under(path, folder) || !tree_.has(path) || !seen.insert(path).second) {
                continue;
            }
            try {
                const Strings& references = projects.emplace_back(&at(path))->references;
                waiting.insert(waiting.end(), references.rbegin(), references.rend());
            } catch (const Error& error) {
                // Skip a broken tsconfig, which may belong to a fixture or a template. If it is a package's main
                // tsconfig, `main_in` reports the error.
                if (error.kind == Error::Kind::base) {
                    throw;
                }
            }
        }
        return projects;
    });
}

const TsProject* TsProjects::of_source(const std::string& path) {
    const TsProject* nearest = nullptr;
    for (auto folder = nearest_above(files_by_folder_, path); folder != files_by_folder_.end();
         folder = nearest_above(files_by_folder_, folder->first)) {
        const std::vector<const TsProject*>& projects = all_in(folder->first);
        if (projects.empty()) {
            continue;
        }
        const auto* found = first_that(projects, [&](const TsProject* one) { return one->includes(path); });
        // Accept this project at once only if its folder has a tsconfig.json or jsconfig.json. Otherwise keep looking
        // upwards, since a file such as `tsconfig.test.json` applies only to commands that name it.
        if (found != nullptr && one_of(file_name(projects.front()->path), {"tsconfig.json", "jsconfig.json"})) {
            return *found;
        }
        if (nearest == nullptr) {
            nearest = found != nullptr ? *found : projects.front();
        }
    }
    return nearest;
}

}  // namespace covscope::manifests
