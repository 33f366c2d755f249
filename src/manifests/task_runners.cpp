#include "manifests/task_runners.hpp"

#include <set>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/json_input.hpp"

namespace covscope::manifests {
namespace {

Json::Value runner_settings(const Tree& tree, const std::string& path) {
    return tree.has(path) ? io::parse_json(path, *tree.read(path)) : Json::Value();
}

/// The strings in the `inputs` of each of these tasks.
Strings task_inputs(const Json::Value& tasks) {
    Strings inputs;
    for (const Json::Value& task : tasks) {
        append(inputs, io::strings_within(io::member(task, "inputs")));
    }
    return inputs;
}

/// Adds to `input` the patterns that start with `marker`, replacing the marker with the folder `root`. A pattern with a
/// leading `!` goes into `input.except`.
void add_patterns(const Strings& patterns, std::string_view marker, std::string_view root, SharedInput& input) {
    for (std::string_view pattern : patterns) {
        const bool is_exception = pattern.starts_with('!');
        pattern.remove_prefix(is_exception ? 1 : 0);
        if (pattern.starts_with(marker)) {
            (is_exception ? input.except : input.files).push_back(join_path(root, pattern.substr(marker.size())));
        }
    }
}

/// The nearest folder at or above this one that holds a file of that name, else the root.
std::string_view folder_with(std::string_view name, std::string_view folder, const Tree& tree) {
    while (!folder.empty() && !tree.has(join_path(folder, name))) {
        folder = parent_of(folder);
    }
    return folder;
}

SharedInput shared_input_at(std::string_view folder, const Tree& tree) {
    SharedInput input{.folder = std::string(folder)};
    for (const char* name : {"nx.json", "project.json"}) {
        const std::string_view root = folder_with("nx.json", folder, tree);
        const Json::Value nx =
            tree.has(join_path(root, "nx.json")) ? runner_settings(tree, join_path(folder, name)) : Json::Value();
        for (const Strings& patterns :
             {io::strings_within(io::member(nx, "namedInputs")), task_inputs(io::member(nx, "targetDefaults")),
              task_inputs(io::member(nx, "targets"))}) {
            add_patterns(patterns, "{workspaceRoot}/", root, input);
        }
    }
    for (const char* name : {"turbo.json", "turbo.jsonc"}) {
        const Json::Value turbo = runner_settings(tree, join_path(folder, name));
        add_patterns(io::strings_within(io::member(turbo, "globalDependencies")), "", folder, input);
    }
    return input;
}

std::vector<ListedProject> projects_in_json(const io::JsonInput& input) {
    const Json::Value& root = input.root();
    const Json::Value& items = root.isArray() ? root : io::member(io::member(root, "packages"), "items");
    const std::string fix = "write it with `nx show projects --affected --json` or `turbo ls --affected --output json`";
    if (!items.isArray()) {
        throw input.error_at(root, "holds no list of projects", fix);
    }
    std::vector<ListedProject> projects;
    for (const Json::Value& item : items) {
        ListedProject project = item.isString()
                                    ? ListedProject{item.asString(), item.asString()}
                                    : ListedProject{io::string_member(item, "name"), io::string_member(item, "path")};
        if (project.name.empty() && project.folder.empty()) {
            throw input.error_at(item, "a project has no name and no path", fix);
        }
        project.line = input.line_of(item);
        projects.push_back(std::move(project));
    }
    return projects;
}

}  // namespace

std::vector<SharedInput> read_shared_inputs(const Tree& tree, const Components& components) {
    std::set<std::string_view> folders{""};
    for (const Component& component : components) {
        std::string_view folder = parent_of(component.manifest);
        while (component.required && folders.insert(folder).second) {
            folder = parent_of(folder);
        }
    }
    return those_that(mapped(folders, [&](std::string_view folder) { return shared_input_at(folder, tree); }),
                      [](const SharedInput& input) { return !input.files.empty(); });
}

std::vector<ListedProject> read_project_list(const std::string& path, std::string_view text) {
    if (trim(text).starts_with('[') || trim(text).starts_with('{')) {
        return projects_in_json(io::JsonInput(path, text));
    }
    std::vector<ListedProject> projects;
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        if (const std::string entry(trim(line)); !entry.empty()) {
            projects.push_back({entry, entry, number});
        }
    }
    return projects;
}

std::string nx_name_of(const Component& component, const Tree& tree) {
    const std::string_view folder = parent_of(component.manifest);
    if (!tree.has(join_path(folder_with("nx.json", folder, tree), "nx.json"))) {
        return "";
    }
    try {
        const std::string name = io::string_member(runner_settings(tree, join_path(folder, "project.json")), "name");
        return !name.empty() ? name
                             : io::string_member(
                                   io::member(runner_settings(tree, join_path(folder, "package.json")), "nx"), "name");
    } catch (const Error&) {
        // The manifests of fixtures and templates may be invalid.
        return "";
    }
}

}  // namespace covscope::manifests
