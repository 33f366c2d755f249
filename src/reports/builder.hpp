#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/hash_index.hpp"
#include "model/report.hpp"

namespace covscope::reports {

/// Builds a Report from the parts that a format's reader finds.
class ReportBuilder {
public:
    Report& report() { return report_; }
    /// Adds the coverage of one class, or of a whole file in formats without classes. If `lines` is empty, this only
    /// records that the report lists the file. A class with no path is ignored: tools that rewrite .NET assemblies (IL
    /// weavers) leave such classes behind. A function with no line number is ignored too.
    void add_class(std::string_view module, std::string_view path, const Lines& lines,
                   std::vector<FunctionRecord> functions = {}, std::vector<LineChecksum> checksums = {});
    /// Adds the record, merging it with any earlier one of the same path and module.
    void add(FileRecord record);
    /// Records when the report was made, from Unix time in seconds or milliseconds. If called several times, it keeps
    /// the latest time.
    void add_timestamp(std::string_view text);

private:
    Report report_;
    HashIndex by_module_and_path_;
};

/// Returns the path, or throws Malformed if it has too many segments. The limit exists because mapping a path to a file
/// takes time quadratic in the number of segments.
std::string limited_path(std::string_view path);

/// Parses a line number. Throws Malformed for text that is not a number.
long long line_number(std::string_view text);
/// Whether a hit count is above zero. The count is not converted to an integer, since real reports have counts that
/// overflow 64 bits or are negative. Throws Malformed for text that is not a number.
bool has_hits(std::string_view count);

}  // namespace covscope::reports
