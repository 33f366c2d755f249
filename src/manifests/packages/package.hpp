#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "manifests/conventions.hpp"
#include "manifests/discover.hpp"

// What the readers of Cargo, npm, Maven, Gradle, Go and Python share: roles, and references between packages.
namespace covscope::manifests {

/// What a manifest says of publishing. It never exempts, but it decides how much a word in the name weighs.
enum class Publishing { unknown, published, withheld };

/// A component, with what is needed to judge it among the others of its build system.
struct Package {
    Component component;
    std::string folder;
    Publishing publishing = Publishing::unknown;
    bool has_tests = false;
    /// What other packages call it, and what it calls those that it needs at run time.
    Strings aliases;
    Strings needs;
};

/// A shipped package. With no name it is called after its folder, or `root`, which is the same in every checkout.
Package package_at(BuildSystem system, const std::string& manifest, std::string_view folder, std::string name);

/// Gives a role to each package that its reader left shipped, resolves `needs`, and appends those that own a file.
void add_packages(const Tree& tree, std::vector<Package> packages, Discovery& discovery);

/// `for_each_manifest`, less the files that only look like manifests: resources, and copies of others' packages.
void for_each_package_manifest(const Tree& tree, Discovery& discovery,
                               const std::function<bool(std::string_view name)>& is_manifest,
                               const std::function<void(const std::string& path, const std::string& text)>& read);

}  // namespace covscope::manifests
