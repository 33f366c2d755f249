#pragma once

#include <optional>

#include "causes/causes.hpp"
#include "coverage/facts.hpp"

namespace covscope::causes {

/// Fills in the `cause` members of the coverage facts, which say why code is missing from the reports. Its lookup
/// tables are built only when the first cause is needed.
class Explainer {
public:
    explicit Explainer(const coverage::Ownership& ownership) : ownership_(ownership) {}

    void explain(coverage::CoverageFacts& facts);
    void explain(coverage::FileFacts& file);

private:
    Causes& causes();
    void explain_functions(coverage::FileFacts& file);
    void explain(coverage::LostCode& lost);

    const coverage::Ownership& ownership_;
    std::optional<Causes> causes_;
};

}  // namespace covscope::causes
