#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/hash_index.hpp"
#include "model/report.hpp"

namespace covscope::reports {

/// Collects a report as a reader meets its parts.
class ReportBuilder {
public:
    Report& report() { return report_; }
    /// Adds one class, or with no lines only the mention of its file. One with no path is passed over, as
    /// IL weavers leave such classes behind. So is a function with no line.
    void add_class(std::string_view module, std::string_view path, const Lines& lines,
                   std::vector<FunctionRecord> functions = {}, std::vector<LineChecksum> checksums = {});
    /// Joins it to the record of the same path and module, if there is one.
    void add(FileRecord record);
    /// Takes Unix time in seconds or milliseconds. The latest holds.
    void add_timestamp(std::string_view text);

private:
    Report report_;
    HashIndex by_module_and_path_;
};

/// Throws Malformed for one of too many segments, since mapping takes time by the square of their number.
std::string limited_path(std::string_view path);

/// Each throws Malformed for text that is not a number.
long long line_number(std::string_view text);
/// Whether a hit count is above zero. Counts overflow 64 bits or turn negative, so only the sign is read.
bool has_hits(std::string_view count);

}  // namespace covscope::reports
