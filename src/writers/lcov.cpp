#include <algorithm>

#include <fmt/format.h>

#include "covscope/writers/formats.hpp"
#include "model/report.hpp"

namespace covscope::writers {

std::string lcov(const Result& result) {
    std::string text = fmt::format("{}{}\n", merged_report_start, result.merged.is_partial ? "_partial" : "");
    const auto out = std::back_inserter(text);
    if (!result.merged.commit.empty()) {
        fmt::format_to(out, "{}{}\n", merged_report_commit, result.merged.commit);
    }
    for (const auto& [path, lines] : result.merged.files) {
        // Skip a path with a line break: the format has no escapes, so the break would end the record.
        if (path.find_first_of("\r\n") != std::string::npos) {
            continue;
        }
        fmt::format_to(out, "SF:{}\n", path);
        for (const LineResult& line : lines) {
            fmt::format_to(out, "DA:{},{:d}\n", line.number, line.hit);
            for (std::size_t i = 0; i < line.branches; ++i) {
                fmt::format_to(out, "BRDA:{},0,{},{:d}\n", line.number, i, i < line.branches_hit);
            }
        }
        fmt::format_to(out, "LF:{}\nLH:{}\nend_of_record\n", lines.size(),
                       std::ranges::count(lines, true, &LineResult::hit));
    }
    return text;
}

}  // namespace covscope::writers
