#include "covscope/model/report.hpp"

#include <string_view>
#include <unordered_map>

namespace covscope {

InputRow row_for(const Report& report) {
    std::unordered_map<std::string_view, Lines> by_path;
    for (const FileRecord& record : report.records) {
        if (!record.lines.empty()) {
            by_path[record.path].merge(record.lines);
        }
    }
    std::size_t lines = 0;
    std::size_t lines_hit = report.branch_only_hits;
    for (const auto& file : by_path) {
        lines += file.second.count();
        lines_hit += file.second.count_hit();
    }
    return {.path = report.path,
            .format = report.format,
            .counts = {{"files", by_path.size()}, {"lines", lines}, {"lines_hit", lines_hit}}};
}

}  // namespace covscope
