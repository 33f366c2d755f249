#include "filters/dotnet/settings_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/paths.hpp"

namespace covscope::filters::dotnet {
namespace {

/// Returns the folder of the file's .NET solution. Searches upwards from the file for a folder with a solution file.
/// The folder counts only if the repository also has an unrelated solution elsewhere. A result of "" means the whole
/// repository.
std::string solution_folder(const Search& search, const std::string& path) {
    const Strings solutions = search.files_named({"*.sln", "*.slnx"});
    for (std::string_view folder = parent_of(path); !folder.empty(); folder = parent_of(folder)) {
        const auto is_here = [&](const std::string& solution) { return parent_of(solution) == folder; };
        const auto is_apart = [&](const std::string& solution) {
            return !is_under(solution, folder) && !is_under(folder, parent_of(solution));
        };
        if (std::ranges::any_of(solutions, is_here) && std::ranges::any_of(solutions, is_apart)) {
            return std::string(search.ships_below(folder) ? folder : "");
        }
    }
    return "";
}

Projects users_of(const Search& search, const std::string& path) {
    const Projects users = search.test_runs().using_settings(path);
    // Microsoft Testing Platform reads its JSON file from the test project's folder, so no project property names that
    // file.
    return users.empty() && extension_of(path) == ".json" ? search.test_runs().at(parent_of(path)) : users;
}

}  // namespace

bool is_named_by_a_project(const Search& search, const std::string& path) {
    return !users_of(search, path).empty();
}

std::vector<const Node*> collector_configurations(const Node& document, std::string_view friendly_name) {
    std::vector<const Node*> found;
    for (const Node& collector : document.at("RunSettings/DataCollectionRunSettings/DataCollectors").children) {
        if (iequals(collector.at("@friendlyName").value.text, friendly_name) &&
            !iequals(collector.at("@enabled").value.text, "false") && collector.at("Configuration").exists()) {
            found.push_back(&collector.at("Configuration"));
        }
    }
    return found;
}

SomeComponents scope_of_settings(const Search& search, const std::string& path) {
    if (const Projects users = users_of(search, path); !users.empty()) {
        return search.test_runs().scope_of(users);
    }
    const std::string folder = solution_folder(search, path);
    const auto keys = folder.empty() ? nullptr : std::make_shared<ComponentKeys>();
    for (const Component& component : search.components()) {
        if (keys && is_under(component.manifest, folder)) {
            keys->insert(component.key());
        }
    }
    return keys;
}

void report_unknown_settings(Search& search, const Node& parent, std::string_view tool, std::string_view known) {
    const auto views = split(known, " ");
    const Strings names(views.begin(), views.end());
    for (const Node& child : parent.children) {
        const auto is_its_name = [&](const std::string& name) { return iequals(name, child.name); };
        if (child.name.starts_with('@') || child.name.starts_with('$') || std::ranges::any_of(names, is_its_name)) {
            continue;
        }
        const auto meant = nearest(child.name, names);
        search.report(
            {.rule = Rule::ignored_setting,
             .message = fmt::format("{} is not a documented setting of {} in {}", child.name, tool, parent.name),
             .where = child.value.where,
             .cause = "the tool ignores unknown settings, so this is unlikely to have any effect",
             .fix = meant ? "write " + *meant + ", or delete it" : "delete it"});
    }
}

}  // namespace covscope::filters::dotnet
