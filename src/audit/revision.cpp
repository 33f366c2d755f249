#include "audit/revision.hpp"

#include <functional>
#include <map>
#include <utility>

#include "base/lists.hpp"
#include "filters/find.hpp"

namespace covscope::audit {

Revision::Revision(const Tree& tree, std::string root, Strings build_folders, config::Config config)
    : index_(tree),
      checkout_{tree, std::move(root), std::move(build_folders), shipping::copy_finder(tree),
                std::bind_front(shipping::which_ship, tree)},
      config_(std::move(config)) {}

std::unique_ptr<Revision> Revision::at_base(const Tree& base, Revision& now, config::Config config) {
    // Read the current revision's manifests before starting the base's thread. That thread then finds the unchanged
    // manifests already in the cache.
    now.read_manifests();
    auto revision =
        std::make_unique<Revision>(base, now.checkout_.root, now.checkout_.build_folders, std::move(config));
    revision->now_ = &now;
    revision->checkout_.known_projects = now.checkout_.known_projects;
    revision->checkout_.on_error = std::bind_front(&Revision::pass_over, revision.get());
    revision->deciding_ = std::async(std::launch::async, [self = revision.get()] {
        try {
            self->decide();
        } catch (const Error& error) {
            self->pass_over(error);
            self->policy_.emplace(Discovery{}, config::Declarations{}, self->index_);
        }
    });
    return revision;
}

void Revision::read_manifests() {
    if (!policy_ && !discovered_) {
        discovered_ = manifests::discover(checkout_);
    }
}

void Revision::decide() {
    read_manifests();
    policy_.emplace(*std::exchange(discovered_, std::nullopt), config_.components, index_, checkout_.on_error);
}

void Revision::pass_over(const Error& error) {
    // Stop if the clone lacks the base's files. Otherwise the base would look empty, and code that the change takes out
    // of coverage would go unnoticed.
    if (error.kind == Error::Kind::base) {
        stop_at(error);
    }
    unreadable_.push_back(error);
}

sources::Index& Revision::index() {
    if (deciding_.valid()) {
        deciding_.wait();
    }
    return index_;
}

shipping::Policy& Revision::policy() {
    if (deciding_.valid()) {
        deciding_.get();
    }
    if (!policy_) {
        decide();
    }
    // Two threads may call this on the current revision, so write nothing unless this is a base.
    if (now_ != nullptr) {
        std::map<BuildSystem, Platforms> platforms;
        for (const Component& component : std::exchange(now_, nullptr)->components()) {
            platforms[component.system] = component.platforms;
        }
        policy_->set_platforms(platforms);
    }
    return *policy_;
}

const FilterSets& Revision::filters() {
    if (!filters_) {
        filters_ = filters::filter_sets(tree(), components());
    }
    return *filters_;
}

const std::vector<Error>& Revision::unreadable() {
    policy();
    return unreadable_;
}

void Revision::declare(const config::Declarations& more) {
    if (!more.empty()) {
        append(config_.components, more);
        filters_.reset();
        policy_.reset();
    }
}

}  // namespace covscope::audit
