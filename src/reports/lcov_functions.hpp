#pragma once

#include <cstddef>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/report.hpp"

namespace covscope::reports {

/// Collects the functions of one section of an lcov report, where locations and hit counts come in separate records.
class LcovFunctions {
public:
    /// Reads `FN` and `FNDA`, and lcov 2's `FNL` and `FNA`. Other records are ignored.
    void read(std::string_view record);
    /// Returns the section's functions, and resets for the next section.
    std::vector<FunctionRecord> take();

private:
    /// The functions that share one name. The `FNDA` counts for that name are assigned to them in order.
    struct Namesakes {
        std::vector<std::size_t> functions;
        std::size_t counted = 0;
    };

    void add_function(std::string_view value);
    void add_count(std::string_view value);

    std::vector<FunctionRecord> functions_;
    std::unordered_map<std::size_t, Namesakes> by_name_hash_;
    std::unordered_map<long long, FunctionRecord> places_by_index_;
};

}  // namespace covscope::reports
