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

namespace covscope {

/// A value from a manifest, and where it was set.
struct Setting {
    std::string value;
    Location where;
};

/// Repository paths, each with a reason that reads on after "it is".
using ReasonsByPath = std::map<std::string, std::string, std::less<>>;

/// Why only some platforms or configurations build a source.
struct Condition {
    /// Reads on after "it is".
    std::string reason;
    /// The usual coverage build is known not to, as with code for Windows or a browser. Such a source does not make
    /// its component required.
    bool elsewhere = false;
};

/// One assembly, library, executable or package. All paths are repository paths.
struct Component {
    std::string name;
    std::string manifest;
    BuildSystem system = BuildSystem::declared;
    /// Compiled to a .NET assembly, whose name reports give.
    bool managed = false;

    Role role = Role::shipped;
    /// The evidence for the role, such as "references xunit".
    std::string reason;
    /// Exempt only through a word in a name or path, outside the usual test, sample and benchmark folders.
    bool weakly_exempt = false;
    /// The user set the role, so nothing else may change it.
    bool role_configured = false;
    /// Shipped, with a source that may hold code. Set after all manifests are read.
    bool required = false;
    /// What could not be evaluated, where it reaches the name, the role or the sources.
    std::string incomplete;

    /// What it compiles, headers included. Sorted.
    Strings sources;
    /// Those of `sources` that only some platforms or configurations build.
    std::map<std::string, Condition, std::less<>> conditional;
    /// Other files that go into it: Razor, XAML and resources. Sorted.
    Strings assets;
    /// Files in its folders that do not ship: its tests, examples, and generated or vendored code.
    ReasonsByPath unshipped;
    /// Sources in its folders that nothing compiles, since its manifest removes or does not list them.
    ReasonsByPath left_out;

    /// The `key()` of each component of this repository that it references or links.
    Strings references;
    /// The file names that it is built to, such as `Shop.Core.dll` or `libcart.so`. Filters see the first.
    Strings binaries;
    /// What stands for the manifest's folder in reports: a Go module's path.
    std::string import_root;
    /// It references a test runner, so its tests should show in the results.
    bool runs_tests = false;
    /// Why, by its manifest alone, no collector would measure it: no symbols, or no coverage flags.
    std::optional<Cause> unmeasurable;
    /// MSBuild properties that configure coverage, and `AssemblyAttribute` items, by lower-case name.
    std::multimap<std::string, Setting> settings;

    std::string key() const { return manifest + "|" + name; }
};

using Components = std::vector<Component>;

ComponentRow row_for(const Component& component);

/// An assembly's name in a form to compare: lower case, without a folder, `.dll` or `.exe`.
std::string assembly_key(std::string_view name);

/// Only the roles that a component can have.
std::optional<Role> role_named(std::string_view name);

}  // namespace covscope
