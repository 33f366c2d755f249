#include "audit/revision.hpp"

#include <utility>

#include "base/lists.hpp"
#include "filters/find.hpp"
#include "manifests/discover.hpp"

namespace covscope::audit {

Revision::Revision(Tree tree, Site site, config::Config config)
    : index_(std::move(tree)), site_(std::move(site)), config_(std::move(config)) {}

shipping::Policy& Revision::policy() {
    if (!policy_) {
        Discovery found = manifests::discover(
            {.tree = tree().observed_by([this](const std::string& path) { read_.insert(path); }),
             .root = site_.root,
             .build_folders = site_.build_folders,
             .is_copy = shipping::copy_finder(tree()),
             .which_ship = [this](Components some) { return shipping::which_ship(std::move(some), tree()); }});
        policy_.emplace(std::move(found), config_.components, index_);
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
