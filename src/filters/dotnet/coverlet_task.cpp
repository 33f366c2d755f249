#include "filters/dotnet/coverlet_task.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

namespace covscope::filters::dotnet {
namespace {

/// A list as coverlet's MSBuild task gets it, with MSBuild's quotes and escapes taken off.
Entries msbuild_list(Entry value) {
    std::erase_if(value.text, [](char c) { return c == '"' || c == '\''; });
    value.text = std::string(trim(percent_decoded(replace_all(value.text, "%%", "%"))));
    while (value.text.starts_with('\\') && value.text.ends_with('\\') && value.text.size() > 1) {
        value.text = value.text.substr(1, value.text.size() - 2);
    }
    return scripts::untrimmed_parts(value, ",");
}

/// The test projects that give coverlet's MSBuild task the same filters.
struct CoverletGroup {
    CoverletLists lists;
    Projects tests;
};

CoverletLists lists_of_project(const Search& search, const Component& test) {
    CoverletLists lists;
    for (const std::string name : coverlet_list_names) {
        const Setting* setting = setting_of(test, name);
        if (setting != nullptr && search.covers(setting->where.path) && !trim(setting->value).empty()) {
            lists[name] = msbuild_list({setting->value, setting->where, contains(setting->value, "$(")});
        }
    }
    std::erase_if(lists, [](const auto& list) { return list.second.empty(); });
    return lists;
}

bool runs_coverlet_task(const Component& test) {
    return references_package(test, "coverlet.msbuild") || setting_of(test, "collectcoverage") != nullptr;
}

/// The test projects. If none is recognised, returns the projects that run coverlet's MSBuild task instead.
Projects coverlet_projects(const Search& search) {
    Projects projects = search.test_runs().all();
    for (const Component& component : search.components()) {
        if (search.test_runs().all().empty() && runs_coverlet_task(component)) {
            projects.push_back(&component);
        }
    }
    return projects;
}

void report_idle_properties(Search& search, const CoverletLists& lists) {
    for (const auto& [name, entries] : lists) {
        for (const Entry& last : scripts::last_of(entries)) {
            search.report({.rule = Rule::ignored_setting,
                           .message = fmt::format("the MSBuild property with {} has no effect on coverlet.collector",
                                                  scripts::shown(last)),
                           .where = last.where,
                           .cause = "only coverlet.msbuild reads filters from properties",
                           .fix = "move it to a .runsettings file"});
        }
    }
}

/// Groups the test projects by their filters. Projects that run coverlet's MSBuild task with no filter have the empty
/// key.
std::map<std::string, CoverletGroup> coverlet_groups(Search& search) {
    std::map<std::string, CoverletGroup> groups;
    for (const Component* test : coverlet_projects(search)) {
        const CoverletLists lists = lists_of_project(search, *test);
        if (!runs_coverlet_task(*test) && (lists.empty() || references_package(*test, "coverlet.collector"))) {
            report_idle_properties(search, lists);
            continue;
        }
        std::string key;
        for (const auto& [name, entries] : lists) {
            for (const Entry& entry : entries) {
                key += name + entry.where.text() + entry.text;
            }
        }
        groups[key].lists = lists;
        groups[key].tests.push_back(test);
    }
    return groups;
}

/// The lists that `/p:Include=...` sets. One switch may set several properties.
CoverletLists lists_of_properties(const ShellCommand& run) {
    static const Regex next_property(R"(^(.*?)[;,](\w+=.*)$)");
    CoverletLists lists;
    for (Entry rest : scripts::prefixed_values(run, {"/p:", "-p:", "/property:", "-property:", "--property:"})) {
        while (!rest.text.empty()) {
            const Strings parts = next_property.groups(rest.text).value_or(Strings{"", rest.text, ""});
            const std::size_t equals = parts[1].find('=');
            const std::string name = lower(parts[1].substr(0, equals));
            if (equals != std::string::npos && std::ranges::count(coverlet_list_names, name) > 0) {
                lists[name] = msbuild_list({parts[1].substr(equals + 1), rest.where, rest.computed});
            }
            rest.text = parts[2];
        }
    }
    return lists;
}

/// The coverlet runs that one command starts. A property on the command line overrides the test projects' property of
/// that name, and the projects' other properties still apply.
std::vector<CoverletRun> runs_of_command(Search& search, const ShellCommand& command,
                                         const std::map<std::string, CoverletGroup>& groups) {
    const CoverletRun given{lists_of_properties(command), command.where(), search.test_runs().run_by(command)};
    if (given.lists.empty()) {
        return {};
    }
    const auto has_only_collector = [](const Component* test) {
        return !runs_coverlet_task(*test) && references_package(*test, "coverlet.collector");
    };
    if (const Projects& tests = given.tests.empty() ? search.test_runs().all() : given.tests;
        !tests.empty() && std::ranges::all_of(tests, has_only_collector)) {
        report_idle_properties(search, given.lists);
        return {};
    }
    std::vector<CoverletRun> runs;
    for (const auto& [key, group] : groups) {
        if (given.tests.empty() || std::ranges::count(group.tests, given.tests.front()) > 0) {
            CoverletRun& run = runs.emplace_back(given);
            run.lists.insert(group.lists.begin(), group.lists.end());
            run.tests = given.tests.empty() ? group.tests : given.tests;
        }
    }
    return runs.empty() ? std::vector{given} : runs;
}

}  // namespace

std::vector<CoverletRun> coverlet_task_runs(Search& search) {
    std::map<std::string, CoverletGroup> groups = coverlet_groups(search);
    std::vector<CoverletRun> runs;
    std::set<const Component*> run_by_commands;
    for (const ShellCommand& command : scripts::runs_of(search.commands, {"dotnet", "msbuild"})) {
        for (CoverletRun& run : runs_of_command(search, command, groups)) {
            run_by_commands.insert(run.tests.begin(), run.tests.end());
            runs.push_back(std::move(run));
        }
    }
    for (auto& [key, group] : groups) {
        std::erase_if(group.tests, [&](const Component* test) { return run_by_commands.contains(test); });
    }
    const Projects unfiltered = groups[""].tests;
    for (const auto& [key, group] : groups) {
        if (!key.empty() && !group.tests.empty()) {
            runs.push_back({group.lists, group.lists.begin()->second.front().where, group.tests, unfiltered});
        }
    }
    return runs;
}

}  // namespace covscope::filters::dotnet
