#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "covscope/base/error.hpp"
#include "covscope/model/finding.hpp"
#include "covscope/model/result.hpp"
#include "covscope/model/role.hpp"
#include "model/facts.hpp"

namespace covscope {

/// A value from a manifest, and where it was set.
struct Setting {
    std::string value;
    Location where;
};

/// One assembly, library, executable or package. All paths are repository paths.
struct Component {
    std::string name;
    std::string manifest;
    BuildSystem system = BuildSystem::declared;
    /// The component compiles to a .NET assembly, so coverage reports name it.
    bool managed = false;
    /// The target frameworks of a .NET project, with "" for one that is unknown.
    Strings frameworks;

    Facts facts;

    // The shipping policy's decision.
    Role role = Role::shipped;
    Basis basis = Basis::none;
    /// The evidence for the role, such as "references xunit", and where it stands if that is known.
    std::string reason;
    Location decided_at;
    /// The component must be measured: it ships, and has a source of its own that may hold code on `platforms`.
    bool required = false;
    /// The component has tests, in its own package or in a test project that is named after it.
    bool has_tests = false;
    /// The operating systems on which the component's coverage reports were made.
    Platforms platforms = on_linux;
    /// The roles of single files in the component's folders: those that do not ship, and those that ship because they
    /// are imported or are an entry point.
    std::map<std::string, Claim, std::less<>> file_roles;
    /// The `key()` of each component that this one needs at run time.
    Strings references;

    /// What in the manifest could not be evaluated, if that may affect the name, the role or the sources.
    std::string incomplete;

    /// The files that the component compiles, headers included. Sorted.
    Strings sources;
    /// Those of `sources` that only some platforms or configurations build.
    std::map<std::string, Condition, std::less<>> conditional;
    /// The other files that are built into the component: Razor, XAML and resources. Sorted.
    Strings assets;
    /// The sources in the component's folders that nothing compiles, each with a reason that completes "it is ...".
    std::map<std::string, std::string, std::less<>> left_out;
    /// The file names of the build outputs, such as `Shop.Core.dll` or `libcart.so`. Filters are matched against the
    /// first.
    Strings binaries;
    /// The prefix that coverage reports write in place of the manifest's folder: a Go module's path.
    std::string import_root;
    /// The component references a test runner, so its tests should appear in the test results.
    bool runs_tests = false;
    /// Set if the manifest alone shows that no collector can measure the component: it has no debug symbols, or no
    /// coverage flags.
    std::optional<Cause> unmeasurable;
    /// The sources that are compiled without the coverage flags that the component's other sources have.
    Strings uninstrumented;
    /// The component is instrumented for llvm-cov, not for gcov.
    bool uses_llvm_cov = false;
    /// MSBuild properties that configure coverage, and `AssemblyAttribute` items, by lower-case name.
    std::multimap<std::string, Setting> settings;

    std::string key() const { return manifest + "|" + name; }
    bool compiles(std::string_view path) const;
    /// The condition under which the source is built, if the measured `platforms` may not build it. Otherwise null.
    const Condition* condition_on(std::string_view path) const;
};

using Components = std::vector<Component>;

ComponentRow row_for(const Component& component);

/// An assembly's name in a form to compare: lower case, without a folder, `.dll` or `.exe`.
std::string assembly_key(std::string_view name);

/// The role of this name. Nothing for an unknown name, or for a role that only files can have.
std::optional<Role> role_named(std::string_view name);

}  // namespace covscope
