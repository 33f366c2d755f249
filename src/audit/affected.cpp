#include "audit/affected.hpp"

#include <map>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "coverage/affected.hpp"
#include "io/files.hpp"
#include "manifests/task_runners.hpp"

namespace covscope::audit {
namespace {

/// Finds the components that an entry of `--affected-list` refers to.
class ProjectFinder {
public:
    explicit ProjectFinder(Workspace& workspace) : workspace_(workspace) {
        for (const Component& component : workspace.discovery().components) {
            by_name_[lower(component.name)].push_back(component.key());
            if (const std::string name = manifests::nx_name_of(component, workspace.tree()); !name.empty()) {
                by_name_[lower(name)].push_back(component.key());
            }
            by_place_[lower(component.manifest)].push_back(component.key());
            by_place_[lower(parent_of(component.manifest))].push_back(component.key());
        }
    }

    /// Tries the entry as a component's name, then as a manifest or its folder, then as a folder that holds components.
    Strings keys_of(const manifests::ListedProject& project) const {
        if (const Strings& named = value_at(by_name_, lower(project.name)); !named.empty() || project.folder.empty()) {
            return named;
        }
        const std::string absolute = workspace_.absolute(project.folder);
        // Try the path relative to the root, which is how build tools list projects, and then relative to the working
        // folder.
        for (const std::string& folder :
             {normal_path(project.folder), absolute == workspace_.root() ? "" : workspace_.shown(absolute)}) {
            const auto lies_in_it = [&](const Component& one) { return coverage::lies_in(folder, one); };
            Strings keys = value_at(by_place_, lower(folder));
            if (keys.empty()) {
                keys = mapped(those_that(workspace_.discovery().components, lies_in_it), &Component::key);
            }
            if (!keys.empty()) {
                return keys;
            }
        }
        return {};
    }

private:
    Workspace& workspace_;
    std::map<std::string, Strings> by_name_;
    std::map<std::string, Strings> by_place_;
};

Finding unknown_project(const manifests::ListedProject& project, const std::string& list, const Components& known) {
    const std::string& entry = project.name.empty() ? project.folder : project.name;
    const auto guess = nearest(entry, mapped(known, &Component::name));
    return {.rule = Rule::unknown_entry,
            .message = excerpt(entry) + " in --affected-list fits no component",
            .where = {list, project.line},
            .cause = "it is no component's name or folder, so nothing is required for it",
            .fix = guess ? "did you mean " + *guess + "?" : "list its folder, or declare it as a [[component]]"};
}

}  // namespace

Findings narrow(coverage::Job& job, const Change& change, const std::optional<std::string>& list,
                Workspace& workspace) {
    const Components& components = workspace.discovery().components;
    if (!list) {
        job.narrow_to(coverage::affected_components(change, components,
                                                    manifests::read_shared_inputs(workspace.tree(), components)));
        return {};
    }
    const std::string path = workspace.absolute(*list);
    const ProjectFinder finder(workspace);
    ComponentKeys affected = coverage::changed_components(change, components);
    Findings findings;
    for (const manifests::ListedProject& project : manifests::read_project_list(path, io::read_text(path))) {
        const Strings keys = finder.keys_of(project);
        affected.insert(keys.begin(), keys.end());
        if (keys.empty()) {
            findings.push_back(unknown_project(project, workspace.shown(path), components));
        }
    }
    job.narrow_to(std::move(affected));
    return findings;
}

}  // namespace covscope::audit
