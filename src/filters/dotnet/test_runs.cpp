#include "filters/dotnet/test_runs.hpp"

#include <algorithm>
#include <iterator>
#include <memory>

#include "base/paths.hpp"

namespace covscope::filters::dotnet {
namespace {

Projects projects_at(const ProjectsByPath& projects, std::string_view path) {
    Projects found;
    for (auto [next, end] = projects.equal_range(path); next != end; ++next) {
        found.push_back(next->second);
    }
    return found;
}

}  // namespace

TestProjectRuns::TestProjectRuns(const Components& components) : references_(components) {
    for (const Component& component : components) {
        if (component.system == BuildSystem::msbuild && component.runs_tests) {
            tests_.push_back(&component);
            tests_by_path_.emplace(component.manifest, &component);
            tests_by_path_.emplace(parent_of(component.manifest), &component);
            add_settings(component, "runsettingsfilepath");
            add_settings(component, "vstestsetting");
        }
    }
    const ComponentKeys loaded = loaded_by(tests_);
    for (const Component& component : components) {
        if (component.role == Role::shipped && !loaded.contains(component.key())) {
            loaded_by_none_.insert(component.key());
        }
    }
}

void TestProjectRuns::add_settings(const Component& test, const std::string& property) {
    const Setting* setting = setting_of(test, property);
    if (setting == nullptr) {
        return;
    }
    const std::string path = lower(join_path(parent_of(test.manifest), setting->value));
    tests_by_settings_.emplace(path, &test);
    for (std::size_t slash = path.find('/'); is_absolute(path) && slash != std::string::npos;
         slash = path.find('/', slash + 1)) {
        tests_by_settings_.emplace(path.substr(slash + 1), &test);
    }
}

Projects TestProjectRuns::at(std::string_view path) const {
    return projects_at(tests_by_path_, path);
}

Projects TestProjectRuns::using_settings(std::string_view path) const {
    return projects_at(tests_by_settings_, lower(path));
}

Projects TestProjectRuns::run_by(const ShellCommand& command) const {
    for (const Entry& word : command.words) {
        const std::string path = scripts::path_from(command.folder, word).value_or("");
        // coverlet's console tool names the test assembly and not the project, so cut the path at `/bin/` to get the
        // project's folder.
        if (Projects tests = at(path.substr(0, path.find("/bin/"))); !path.empty() && !tests.empty()) {
            return tests;
        }
    }
    return command.folder.value_or("").empty() ? Projects{} : at(*command.folder);
}

SomeComponents TestProjectRuns::scope_of(const Projects& tests) const {
    if (tests.empty()) {
        return nullptr;
    }
    ComponentKeys keys = loaded_by(tests);
    if (tests.size() > 1 || tests_.size() <= 1) {
        keys.insert(loaded_by_none_.begin(), loaded_by_none_.end());
    }
    return std::make_shared<const ComponentKeys>(std::move(keys));
}

std::string module_file(const Component& component) {
    return component.binaries.empty() ? component.name + ".dll" : component.binaries.front();
}

std::string module_name(const Component& component) {
    return std::string(stem_of(module_file(component)));
}

const Setting* setting_of(const Component& component, const std::string& name) {
    const auto [first, end] = component.settings.equal_range(name);
    return first == end ? nullptr : &std::prev(end)->second;
}

bool references_package(const Component& component, std::string_view id) {
    const auto [first, end] = component.settings.equal_range("packagereference");
    return std::any_of(first, end, [&](const auto& package) { return iequals(package.second.value, id); });
}

}  // namespace covscope::filters::dotnet
