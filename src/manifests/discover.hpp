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

    // Readers decide nothing, so they put these two questions to the shipping policy.

    /// Whether a package manifest is that of a copy, which is not worth reading.
    std::function<bool(const std::string& manifest)> is_copy;
    /// Which of these components would ship. A header that no target lists goes to one that does.
    std::function<std::vector<bool>(Components)> which_ship;

    /// For a build folder or a whole build system that cannot be read.
    ErrorHandler on_error = stop_at;
    /// Revisions may share these, once the first has been read.
    std::shared_ptr<msbuild::KnownProjects> known_projects = no_known_projects();
};

/// The components of every build system, with the facts that their manifests give, and as yet no role.
Discovery discover(const Checkout& checkout);

}  // namespace covscope::manifests
