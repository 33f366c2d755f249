#pragma once

#include <string>
#include <vector>

#include "model/filter.hpp"
#include "model/waiver.hpp"

namespace covscope::gates {

/// A file that the filters drop, or a file or component that they may drop.
struct Loss {
    std::string subject;
    std::string component;
    Ruling ruling;
    const Waiver* waiver = nullptr;
};

/// `file-filtered` and `filter-uncertain`. Many losses to one filter entry share a finding.
Findings findings_for(const std::vector<Loss>& losses);

}  // namespace covscope::gates
