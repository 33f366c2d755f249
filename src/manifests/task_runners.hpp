#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/component.hpp"
#include "model/shared_input.hpp"
#include "model/tree.hpp"

// Reads the settings and project lists of Nx and Turborepo, which say which projects a change affects. The two `read_`
// functions throw Error for damaged JSON.
namespace covscope::manifests {

/// Finds the shared inputs of Nx and Turborepo. A change to a shared input affects every project below some folder. For
/// each component that requires coverage, this reads nx.json, project.json and turbo.json in the component's folder and
/// in all folders above it.
std::vector<SharedInput> read_shared_inputs(const Tree& tree, const Components& components);

/// A project in a list of affected projects. `name` or `folder` may be empty. For a plain-text list, both are set to
/// the line's text.
struct ListedProject {
    std::string name;
    std::string folder;
    int line = 0;
};

/// Parses a list of projects: either one name or folder on each line, or the JSON of `nx show projects` or `turbo ls`.
std::vector<ListedProject> read_project_list(const std::string& path, std::string_view text);

/// The name by which Nx knows the component, where its project.json or package.json gives one. Otherwise nothing.
std::string nx_name_of(const Component& component, const Tree& tree);

}  // namespace covscope::manifests
