#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "covscope/base/error.hpp"
#include "covscope/base/strings.hpp"
#include "covscope/model/role.hpp"
#include "model/condition.hpp"
#include "model/import_map.hpp"

// What the manifest readers report about a component. Only the shipping policy draws conclusions from it.
namespace covscope {

/// One piece of evidence for a role.
struct Claim {
    Role role = Role::shipped;
    Basis basis = Basis::none;
    /// For a component, a phrase such as "references xunit". For a file, it completes the sentence "it is ...".
    std::string reason;
    Location where;
};

struct Dependency {
    enum class Kind {
        run_time,
        development,
        /// A compiler plugin or source generator.
        build,
        /// A run-time dependency that was matched by name alone, so it may mean a registry package of the same name.
        namesake,
        /// Under a condition that cannot be evaluated.
        doubtful,
        /// A change to the dependency makes the build tool test the dependent again. It is no evidence for a role.
        affects,
    };

    std::string name;
    Kind kind = Kind::run_time;
    /// The source sets and the configuration that declare the dependency, in build systems where users name those.
    Strings scopes;
};

/// What a manifest says of a file in its folders.
enum class Listing {
    /// The file lies in a folder that the manifest packs or installs.
    packed,
    /// The file ships unless other evidence says that it does not.
    expected,
    /// As `expected`, but only if the package is a product, not one that exists to pull in development tools.
    possible,
    /// The build leaves the file out, though it may be meant to ship.
    omitted,
};

/// A file in a component's folders that no manifest compiles by name.
struct Candidate {
    std::string path;
    Listing listing = Listing::expected;
    /// Why the file is `omitted`, or else why a report need not list it. An empty reason means no condition.
    Condition condition;
    std::optional<Claim> claim;
    /// For a JVM file: its source set, such as `main` or `test`.
    std::string source_set;
    /// For a JavaScript or TypeScript file: the maps from the names that it imports to files.
    std::shared_ptr<const ImportMaps> import_maps;
};

enum class Publishing { unknown, published, withheld };
enum class Shape { unknown, library, program };

struct Facts {
    std::string folder;
    /// The folder of the solution that the component belongs to.
    std::string build_root;
    std::vector<Claim> claims;
    std::vector<Candidate> candidates;
    /// The names by which other components of the same build system refer to this one as a dependency.
    Strings aliases;
    /// Dependencies on components of this repository. A reader names each by an alias, which `discover` replaces with
    /// the component's key.
    std::vector<Dependency> uses;
    /// Dependencies on any package or library, named as in the manifest.
    std::vector<Dependency> packages;
    /// The lines of Dockerfiles, GoReleaser files and packages that publish the component.
    std::vector<Location> published_by;
    /// The name under which other components' sources import this one.
    std::string import_name;
    /// Maps the rest of an import after `import_name`, such as `.` or `./cart`, to files.
    ImportMaps exports;
    /// The import maps for the scripts that the component imports from outside any package.
    std::shared_ptr<const ImportMaps> import_maps;
    /// The folders that are searched for the component's `#include`s and Python's absolute imports.
    Strings import_folders;
    /// The files that a web framework serves as routes because of their location.
    Strings routes;
    /// The manifests whose settings the component inherits, nearest first.
    Strings parents;
    /// If the build includes other whole projects and the component belongs to one: that project's folder.
    std::string subproject;
    /// Where several components share a manifest: the sources that only this component compiles.
    Strings own_sources;
    /// The name of the project that the component belongs to, if that project is not itself a component.
    std::string product_name;
    /// A note to add to the component's `reason` if it ships, such as "in no solution".
    std::string remark;
    Publishing publishing = Publishing::unknown;
    Shape shape = Shape::unknown;
    /// The reader saw tests in the component, or a test runner starts the component.
    bool has_tests = false;
    bool is_workspace_member = false;
    /// A bundler builds the component, so some of its files must be sources.
    bool is_bundled = false;
    /// The component may compile more files than the reader could list.
    bool has_unknown_sources = false;
    /// `covscope.toml` lists the component's sources, so no others are looked for.
    bool has_configured_sources = false;
};

}  // namespace covscope
