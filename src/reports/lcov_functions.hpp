#pragma once

#include <cstddef>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/report.hpp"

namespace covscope::reports {

/// The functions of one section of an lcov report, whose places and counts are in separate records.
class LcovFunctions {
public:
    /// Takes `FN` and `FNDA`, and lcov 2's `FNL` and `FNA`. It passes over any other record.
    void read(std::string_view record);
    /// Ends the section.
    std::vector<FunctionRecord> take();

private:
    /// The functions of one name, which take their counts in turn.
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
