#include "audit/revision.hpp"

#include <utility>

#include "base/lists.hpp"
#include "filters/find.hpp"

namespace covscope::audit {

Revision::Revision(const Tree& tree, std::string root, Strings build_folders, config::Config config)
    : index_(tree),
      checkout_{tree.observed_by([this](const std::string& path) { read_.insert(path); }), std::move(root),
                std::move(build_folders), shipping::copy_finder(tree), std::bind_front(shipping::which_ship, tree)},
      config_(std::move(config)) {}

shipping::Policy& Revision::policy() {
    if (!policy_) {
        policy_.emplace(manifests::discover(checkout_), config_.components, index_);
    }
    return *policy_;
}

const FilterSets& Revision::filters() {
    if (!filters_) {
        filters_ = filters::filter_sets(tree(), components());
    }
    return *filters_;
}

bool Revision::is_read_for_components(const std::string& path) {
    policy();
    return read_.contains(path);
}

void Revision::declare(const config::Declarations& more) {
    if (!more.empty()) {
        append(config_.components, more);
        filters_.reset();
        policy_.reset();
    }
}

}  // namespace covscope::audit
