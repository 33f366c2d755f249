#pragma once

#include <optional>

#include "audit/scope.hpp"

namespace covscope::audit {

/// The repository at the base, loaded only as far as a question needs.
class Past : public gates::Past {
public:
    /// All three must outlive it.
    Past(const BaseRevision& base, Revision& now, const Change& change) : base_(base), now_(now), change_(change) {}

    Revision& revision();

    sources::Index& index() override { return revision().index(); }
    shipping::Policy* policy() override;
    const FilterSets& filters() override { return revision().filters(); }
    bool may_differ() override;

private:
    bool may_change_decisions(const ChangedFile& file);

    const BaseRevision& base_;
    Revision& now_;
    const Change& change_;
    std::optional<Revision> revision_;
    std::optional<shipping::Policy*> policy_;
};

}  // namespace covscope::audit
