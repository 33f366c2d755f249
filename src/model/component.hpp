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
    /// Compiled to a .NET assembly, whose name reports give.
    bool managed = false;
    /// The target frameworks of a .NET project. One that is not known is "".
    Strings frameworks;

    Facts facts;

    // The shipping policy's decision.
    Role role = Role::shipped;
    Basis basis = Basis::none;
    /// The evidence for the role, such as "references xunit", and where it stands if that is known.
    std::string reason;
    Location decided_at;
    /// Shipped, with a source of its own that may hold code on these platforms.
    bool required = false;
    /// In its own package, or in a test project that is named after it.
    bool has_tests = false;
    /// Those that its reports came from.
    Platforms platforms = on_linux;
    /// The files in its folders that do not ship, and those that ship by an import or as an entry point.
    std::map<std::string, Claim, std::less<>> file_roles;
    /// The `key()` of each component that it needs at run time.
    Strings references;

    /// What could not be evaluated, where it reaches the name, the role or the sources.
    std::string incomplete;

    /// What it compiles, headers included. Sorted.
    Strings sources;
    /// Those of `sources` that only some platforms or configurations build.
    std::map<std::string, Condition, std::less<>> conditional;
    /// Other files that go into it: Razor, XAML and resources. Sorted.
    Strings assets;
    /// Sources in its folders that nothing compiles, each with a reason that reads on after "it is".
    std::map<std::string, std::string, std::less<>> left_out;
    /// The file names that it is built to, such as `Shop.Core.dll` or `libcart.so`. Filters see the first.
    Strings binaries;
    /// What stands for the manifest's folder in reports: a Go module's path.
    std::string import_root;
    /// It references a test runner, so its tests should show in the results.
    bool runs_tests = false;
    /// Why, by its manifest alone, no collector would measure it: no symbols, or no coverage flags.
    std::optional<Cause> unmeasurable;
    /// The sources that lack the coverage flags which its others have.
    Strings uninstrumented;
    /// It is compiled for llvm-cov, and not for gcov.
    bool uses_llvm_cov = false;
    /// MSBuild properties that configure coverage, and `AssemblyAttribute` items, by lower-case name.
    std::multimap<std::string, Setting> settings;

    std::string key() const { return manifest + "|" + name; }
    bool compiles(std::string_view path) const;
    /// Why its reports need not list the source, or null.
    const Condition* condition_on(std::string_view path) const;
};

using Components = std::vector<Component>;

ComponentRow row_for(const Component& component);

/// An assembly's name in a form to compare: lower case, without a folder, `.dll` or `.exe`.
std::string assembly_key(std::string_view name);

/// Only the roles that a component can have.
std::optional<Role> role_named(std::string_view name);

}  // namespace covscope
