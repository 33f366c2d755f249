#pragma once

#include <optional>
#include <set>
#include <string>

#include "config/config.hpp"
#include "manifests/discover.hpp"
#include "model/filter.hpp"
#include "shipping/policy.hpp"

namespace covscope::audit {

/// The files of one revision, with what ships there and its filters. Those are worked out when first asked for, and
/// may throw Error then.
class Revision {
public:
    /// `root` and the configured build folders are absolute.
    Revision(const Tree& tree, std::string root, Strings build_folders, config::Config config);

    sources::Index& index() { return index_; }
    const Tree& tree() const { return index_.tree(); }
    const manifests::Checkout& checkout() const { return checkout_; }
    const config::Config& config() const { return config_; }

    shipping::Policy& policy();
    const Components& components() { return policy().discovery().components; }
    const FilterSets& filters();

    /// Whether the manifests' readers opened the file.
    bool is_read_for_components(const std::string& path);
    /// Adds to the configuration, and decides everything again.
    void declare(const config::Declarations& more);

private:
    sources::Index index_;
    manifests::Checkout checkout_;
    config::Config config_;
    std::set<std::string> read_;
    std::optional<shipping::Policy> policy_;
    std::optional<FilterSets> filters_;
};

}  // namespace covscope::audit
