#pragma once

#include <memory>

#include "audit/scope.hpp"

namespace covscope::audit {

/// The repository at the base.
class Past : public gates::Past {
public:
    /// `now` must outlive it.
    Past(const BaseRevision& base, Revision& now);

    Revision& revision() { return *revision_; }

    sources::Index& index() override { return revision_->index(); }
    shipping::Policy* policy() override { return &revision_->policy(); }
    const FilterSets& filters() override { return revision_->filters(); }
    bool may_differ() override { return true; }

private:
    std::unique_ptr<Revision> revision_;
};

}  // namespace covscope::audit
