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

// What readers report about a component. Only the shipping policy draws conclusions from it.
namespace covscope {

/// One piece of evidence for a role.
struct Claim {
    Role role = Role::shipped;
    Basis basis = Basis::none;
    /// Of a component: "references xunit". Of a file, it reads on after "it is".
    std::string reason;
    Location where;
};

struct Dependency {
    enum class Kind {
        run_time,
        development,
        /// A compiler plugin or source generator.
        build,
        /// Needed at run time, but matched by its name alone, which a registry's package may have too.
        namesake,
        /// Under a condition that cannot be evaluated.
        doubtful,
        /// The build tool tests its user again when it changes. That says nothing of its role.
        affects,
    };

    std::string name;
    Kind kind = Kind::run_time;
    /// The source sets and configuration that declare it, where a build may name those freely.
    Strings scopes;
};

/// What a manifest says of a file in its folders.
enum class Listing {
    /// It lies in a folder that the manifest packs or installs.
    packed,
    /// It ships unless something speaks against that.
    expected,
    /// The same if the package is a product, and does not only bring development tools.
    possible,
    /// The build leaves it out, though it may be meant to ship.
    omitted,
};

/// A file in a component's folders that no manifest compiles by name.
struct Candidate {
    std::string path;
    Listing listing = Listing::expected;
    /// Why it is omitted, or else why a report need not list it. With no reason there is none.
    Condition condition;
    std::optional<Claim> claim;
    /// Of a JVM file.
    std::string source_set;
    /// Of a script: what the names that it imports stand for.
    std::shared_ptr<const ImportMaps> import_maps;
};

enum class Publishing { unknown, published, withheld };
enum class Shape { unknown, library, program };

struct Facts {
    std::string folder;
    /// The folder of its solution.
    std::string build_root;
    std::vector<Claim> claims;
    std::vector<Candidate> candidates;
    /// The names by which the others of its build system depend on it.
    Strings aliases;
    /// On components of this repository. A reader names each by an alias, which `discover` replaces with its key.
    std::vector<Dependency> uses;
    /// On any package or library, named as the manifest does.
    std::vector<Dependency> packages;
    /// The lines of Dockerfiles, GoReleaser files and packages that publish it.
    std::vector<Location> published_by;
    /// What the sources of other components import it as.
    std::string import_name;
    /// What the part after that name stands for, as `.` or `./cart`.
    ImportMaps exports;
    /// For the scripts that it imports from outside any package.
    std::shared_ptr<const ImportMaps> import_maps;
    /// Where its includes and Python's absolute imports are looked for.
    Strings import_folders;
    /// The files that a web framework serves for where they lie.
    Strings routes;
    /// The manifests whose settings it inherits, nearest first.
    Strings parents;
    /// The folder of the other project that it is a part of, where the build takes in whole projects.
    std::string subproject;
    /// Where components share a manifest, the sources that no other compiles.
    Strings own_sources;
    /// The name of the project that it is a part of, where that is no component.
    std::string product_name;
    /// Worth adding to the reason of a component that ships: "in no solution".
    std::string remark;
    Publishing publishing = Publishing::unknown;
    Shape shape = Shape::unknown;
    /// It holds tests that the reader saw, or a test runner starts it.
    bool has_tests = false;
    bool is_workspace_member = false;
    /// A bundler builds it, so some of its files must be sources.
    bool is_bundled = false;
    /// It may compile more files than its sources.
    bool has_unknown_sources = false;
    /// `covscope.toml` lists its sources, so no others are looked for.
    bool has_configured_sources = false;
};

}  // namespace covscope
