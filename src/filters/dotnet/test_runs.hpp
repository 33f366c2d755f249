#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "filters/values.hpp"
#include "model/component.hpp"
#include "model/references.hpp"

namespace covscope::filters::dotnet {

using Projects = std::vector<const Component*>;
using ProjectsByPath = std::multimap<std::string, const Component*, std::less<>>;
/// Null means all components.
using SomeComponents = std::shared_ptr<const ComponentKeys>;

/// Which test projects load which assemblies. A collector measures only the assemblies that its test run loads.
class TestProjectRuns {
public:
    /// The components must outlive this object.
    explicit TestProjectRuns(const Components& components);

    const Projects& all() const { return tests_; }
    /// The test projects with this manifest, or directly in this folder.
    Projects at(std::string_view path) const;
    /// The test projects whose properties name this settings file.
    Projects using_settings(std::string_view path) const;
    /// The test projects that a command names, or that are in its working folder. Empty if it runs them all.
    Projects run_by(const ShellCommand& command) const;
    /// The components that these test projects reference, directly or indirectly.
    ComponentKeys loaded_by(const Projects& tests) const { return references_.reached_from(tests); }
    /// Returns the scope of a filter that `tests` configure. The filter applies to the components that these test
    /// projects load. It also applies to components that no test project loads, if `tests` has several projects or the
    /// repository has only one test project. If `tests` is empty, the filter applies to all components.
    SomeComponents scope_of(const Projects& tests) const;

private:
    void add_settings(const Component& test, const std::string& property);

    References references_;
    Projects tests_;
    ProjectsByPath tests_by_path_;
    /// Test projects by the lower-case path of their settings file. An absolute path such as `/ci/a/b` is also entered
    /// as `ci/a/b`, `a/b` and `b`, so that a path relative to the repository finds it.
    ProjectsByPath tests_by_settings_;
    ComponentKeys loaded_by_none_;
};

/// The name of the binary that a component is built to. Filters match this name.
std::string module_file(const Component& component);
/// The name of `module_file` without its extension.
std::string module_name(const Component& component);
/// The last value that the project gives a property, or null.
const Setting* setting_of(const Component& component, const std::string& name);
bool references_package(const Component& component, std::string_view id);

}  // namespace covscope::filters::dotnet
