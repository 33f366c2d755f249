#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>

#include "covscope/model/report.hpp"

namespace covscope::reports {

/// Collects a report as a reader meets its parts.
class ReportBuilder {
public:
    Report& report() { return report_; }
    /// Adds one class, or with no lines only the mention of its file. Throws Malformed for lines with no path.
    void add_class(std::string_view module, std::string_view path, const Lines& lines);

private:
    Report report_;
    std::unordered_map<std::string, std::size_t> record_of_;
};

/// Each throws Malformed for text that is not a number.
long long line_number(std::string_view text);
/// Whether a hit count is above zero. Counts overflow 64 bits or turn negative, so only the sign is read.
bool has_hits(std::string_view count);

}  // namespace covscope::reports
