#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "model/discovery.hpp"
#include "model/tree.hpp"

namespace covscope::manifests {

namespace msbuild {
struct KnownProjects;
}  // namespace msbuild

std::shared_ptr<msbuild::KnownProjects> no_known_projects();

struct Checkout {
    Tree tree;
    /// The repository's absolute path.
    std::string root;
    /// Configured build folders, absolute.
    Strings build_folders;

    // Manifest readers do not decide what ships. When they need to know, they ask the shipping policy through the next
    // two functions.

    /// Whether a manifest belongs to a copy of a package, such as a vendored one. Such manifests are not read.
    std::function<bool(const std::string& manifest)> is_copy;
    /// Says for each of these components whether it would ship. The C and C++ readers use the answer to choose an owner
    /// for a header that no target lists.
    std::function<std::vector<bool>(Components)> which_ship;

    /// Called for a build folder or a whole build system that cannot be read.
    ErrorHandler on_error = stop_at;
    /// A cache of evaluated MSBuild projects. Checkouts of other git revisions may share the cache once the first
    /// revision has been read.
    std::shared_ptr<msbuild::KnownProjects> known_projects = no_known_projects();
};

/// The components of every build system, with the facts from their manifests. They have no role yet.
Discovery discover(const Checkout& checkout);

}  // namespace covscope::manifests
