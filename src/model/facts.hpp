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

// The facts that the manifest readers collect about a component. The readers decide nothing: only the shipping policy
// uses these facts to decide what ships.
namespace covscope {

/// One piece of evidence that a component or file has a certain role, such as shipped code or test code.
struct Claim {
    Role role = Role::shipped;
    Basis basis = Basis::none;
    /// The evidence in words. For a component, it is a phrase such as "references xunit". For a file, it is a phrase
    /// that messages print after the words "it is".
    std::string reason;
    Location where;
};

struct Dependency {
    enum class Kind {
        run_time,
        development,
        /// A compiler plugin or source generator.
        build,
        /// A run-time dependency that was matched to a component of this repository by name alone. The manifest may
        /// really mean a registry package of the same name.
        namesake,
        /// The dependency is declared under a condition that covscope cannot evaluate.
        doubtful,
        /// The build tool reruns the dependent component's tests when the dependency changes. This kind of dependency
        /// says nothing about either component's role.
        affects,
    };

    std::string name;
    Kind kind = Kind::run_time;
    /// Where the dependency is declared: the names of its source sets and of its configuration. Set only if the build
    /// system lets users choose those names.
    Strings scopes;
};

/// What a manifest says of a file in its folders.
enum class Listing {
    /// The file lies in a folder that the manifest packs or installs.
    packed,
    /// The file ships unless other evidence says that it does not.
    expected,
    /// The file may ship. It is treated as `expected` if its package is a product, but not if the package exists only
    /// to install development tools.
    possible,
    /// The build leaves the file out, though it may be meant to ship.
    omitted,
};

/// A file that is in a component's folders but is not explicitly listed as a source by any manifest.
struct Candidate {
    std::string path;
    Listing listing = Listing::expected;
    /// For an `omitted` file: why the build leaves it out. For any other file: why a report need not list it. If the
    /// condition's reason is empty, there is no condition.
    Condition condition;
    std::optional<Claim> claim;
    /// For a JVM file: its source set, such as `main` or `test`.
    std::string source_set;
    /// For a JavaScript or TypeScript file: the maps that resolve its imports to files.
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
    /// The places that publish the component: a line in a Dockerfile, in a GoReleaser file, or in another project that
    /// packs this component's output.
    std::vector<Location> published_by;
    /// The name under which other components' sources import this one.
    std::string import_name;
    /// The files that other components get when they import this one. The names in the maps are the part of the import
    /// after `import_name`, such as `.` or `./cart`.
    ImportMaps exports;
    /// The component may import scripts that belong to no package. These maps resolve the imports in those scripts.
    std::shared_ptr<const ImportMaps> import_maps;
    /// The folders that are searched for the component's `#include`s and Python's absolute imports.
    Strings import_folders;
    /// The files that a web framework serves as routes because of the folder they are in.
    Strings routes;
    /// The manifests whose settings the component inherits, nearest first.
    Strings parents;
    /// If the component belongs to a separate project that the main build includes: the folder of that project.
    std::string subproject;
    /// If several components share a manifest: the sources that only this component compiles.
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
    /// True if a JavaScript bundler builds the component. A bundler needs input, so at least some of the component's
    /// files must be product code.
    bool is_bundled = false;
    /// The component may compile more files than the reader could list.
    bool has_unknown_sources = false;
    /// `covscope.toml` lists the component's sources, so no others are looked for.
    bool has_configured_sources = false;
};

}  // namespace covscope
