#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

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

    /// Makes the base revision of a change to `now`, which must outlive it. Another thread starts to work out its
    /// policy at once, and skips what it cannot read. On first use, that policy takes its platforms from `now`.
    static std::unique_ptr<Revision> at_base(const Tree& base, Revision& now, config::Config config);

    sources::Index& index();
    const Tree& tree() const { return checkout_.tree; }
    const manifests::Checkout& checkout() const { return checkout_; }
    const config::Config& config() const { return config_; }

    /// For a base revision, it throws only an Error of kind `base`, if the clone lacks the files.
    shipping::Policy& policy();
    const Components& components() { return policy().discovery().components; }
    const FilterSets& filters();
    /// The Errors that were skipped while a base's policy was worked out.
    const std::vector<Error>& unreadable();

    /// Adds components to the configuration. The policy and the filters are then worked out again.
    void declare(const config::Declarations& more);

private:
    void decide();
    void pass_over(const Error& error);

    sources::Index index_;
    manifests::Checkout checkout_;
    config::Config config_;
    std::optional<shipping::Policy> policy_;
    std::optional<FilterSets> filters_;
    std::vector<Error> unreadable_;
    /// For a base: the working revision, until the policy has taken its platforms.
    Revision* now_ = nullptr;
    /// The other thread, which owns the index, the policy and `unreadable_` until it ends. As the last member, it is
    /// waited for before any other is destroyed.
    std::shared_future<void> deciding_;
};

}  // namespace covscope::audit
