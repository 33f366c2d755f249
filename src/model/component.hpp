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
    /// True if the component compiles to a .NET assembly. Coverage reports give the assembly's name beside each file.
    bool managed = false;
    /// The target frameworks of a .NET project, with "" for one that is unknown.
    Strings frameworks;

    Facts facts;

    // The shipping policy's decision on whether the component is part of the product.
    Role role = Role::shipped;
    Basis basis = Basis::none;
    /// `reason` is the evidence for the role, such as "references xunit". `decided_at` is the location of that
    /// evidence, if known.
    std::string reason;
    Location decided_at;
    /// True if the component must be measured: it ships, and at least one of its own source files may contain code on
    /// `platforms`.
    bool required = false;
    /// The component has tests, in its own package or in a test project that is named after it.
    bool has_tests = false;
    /// The operating systems on which the component's coverage reports were made.
    Platforms platforms = on_linux;
    /// The roles of individual files in the component's folders, by path. A file is listed if it does not ship, or if
    /// it ships because it is imported or is an entry point.
    std::map<std::string, Claim, std::less<>> file_roles;
    /// The `key()` of each component that this one needs at run time.
    Strings references;

    /// Describes the part of the manifest that could not be evaluated, if that part may affect the component's name,
    /// role or sources. Otherwise empty.
    std::string incomplete;

    /// The files that the component compiles, headers included. Sorted.
    Strings sources;
    /// The files in `sources` that are built only on some platforms or in some configurations.
    std::map<std::string, Condition, std::less<>> conditional;
    /// The other files that are built into the component: Razor, XAML and resources. Sorted.
    Strings assets;
    /// The sources in the component's folders that nothing compiles. Each path maps to the reason, which messages print
    /// after the words "it is".
    std::map<std::string, std::string, std::less<>> left_out;
    /// The file names of the build outputs, such as `Shop.Core.dll` or `libcart.so`. Coverage filters are matched
    /// against the first name.
    Strings binaries;
    /// For Go: the module's import path. In Go's coverage reports, a file's path starts with this import path instead
    /// of the manifest's folder.
    std::string import_root;
    /// The component references a test runner, so its tests should appear in the test results.
    bool runs_tests = false;
    /// Set if the manifest alone shows that no collector can measure the component: it has no debug symbols, or no
    /// coverage flags.
    std::optional<Cause> unmeasurable;
    /// The sources that are compiled without coverage flags, although the component's other sources have such flags.
    Strings uninstrumented;
    /// The component is instrumented for llvm-cov, not for gcov.
    bool uses_llvm_cov = false;
    /// The project's `AssemblyAttribute` items and its MSBuild properties that configure coverage. The key is the name
    /// in lower case.
    std::multimap<std::string, Setting> settings;

    std::string key() const { return manifest + "|" + name; }
    bool compiles(std::string_view path) const;
    /// Returns the condition under which the source file is built. Null if the file has no condition, or is certain to
    /// be built on one of the measured `platforms`.
    const Condition* condition_on(std::string_view path) const;
};

using Components = std::vector<Component>;

ComponentRow row_for(const Component& component);

/// Normalises an assembly's name for comparison: lower case, without a folder, `.dll` or `.exe`.
std::string assembly_key(std::string_view name);

/// Parses the name of a role. Returns nothing for an unknown name, or for a role that only files can have.
std::optional<Role> role_named(std::string_view name);

}  // namespace covscope
