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

/// One revision of the repository: its files, its policy (which code ships) and its coverage filters. The policy and
/// the filters are computed on first use, which may throw Error.
class Revision {
public:
    /// `root` and the configured build folders are absolute.
    Revision(const Tree& tree, std::string root, Strings build_folders, config::Config config);

    /// Makes the base revision for a change whose current revision is `now`. `now` must outlive the result. A
    /// background thread starts computing the base's policy at once, and skips the files that it cannot read. When that
    /// policy is first used, it copies its platforms from `now`.
    static std::unique_ptr<Revision> at_base(const Tree& base, Revision& now, config::Config config);

    sources::Index& index();
    const Tree& tree() const { return checkout_.tree; }
    const manifests::Checkout& checkout() const { return checkout_; }
    const config::Config& config() const { return config_; }

    /// Reads the build manifests now, which `policy()` would otherwise do on first use. Do not call it on a base
    /// revision, whose background thread does so.
    void read_manifests();
    /// For a base revision, the only Error thrown is of kind `base`, and means that the clone lacks the base's files.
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
    /// The result of `read_manifests`. It is moved into `policy_` when the policy is built.
    std::optional<Discovery> discovered_;
    std::optional<shipping::Policy> policy_;
    std::optional<FilterSets> filters_;
    std::vector<Error> unreadable_;
    /// Set only in a base revision: the current revision, from which `policy()` copies the platforms. It is reset to
    /// null once they are copied.
    Revision* now_ = nullptr;
    /// The background thread that computes a base's policy. Until it ends, only it may use `index_`,
    /// `discovered_`, `policy_` and `unreadable_`. This member is last so that its destructor waits for the thread
    /// before the other members are destroyed.
    std::shared_future<void> deciding_;
};

}  // namespace covscope::audit
