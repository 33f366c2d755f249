#include "model/report.hpp"

#include <functional>
#include <unordered_map>

#include "base/hash_index.hpp"

namespace covscope {

std::uint32_t function_name_hash(std::string_view name) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
}

InputRow row_for(const Report& report) {
    const std::vector<FileRecord>& records = report.records;
    HashIndex by_path(records.size());
    // For each path that occurs in several modules: the union of its lines so far. The key is the index of the path's
    // first record.
    std::unordered_map<std::size_t, Lines> joined;
    std::size_t files = 0;
    std::size_t lines = 0;
    std::size_t lines_hit = 0;
    for (std::size_t i = 0; i < records.size(); ++i) {
        if (records[i].lines.empty()) {
            continue;
        }
        const std::size_t hash = std::hash<std::string>()(records[i].path);
        const Lines* all = &records[i].lines;
        if (const auto first =
                by_path.find(hash, [&](std::size_t other) { return records[other].path == records[i].path; })) {
            Lines& so_far = joined.try_emplace(*first, records[*first].lines).first->second;
            lines -= so_far.count();
            lines_hit -= so_far.count_hit();
            so_far.merge(*all);
            all = &so_far;
        } else {
            by_path.add(hash, i);
            ++files;
        }
        lines += all->count();
        lines_hit += all->count_hit();
    }
    return {.path = report.path,
            .format = report.format,
            .counts = {{"files", files}, {"lines", lines}, {"lines_hit", lines_hit}}};
}

}  // namespace covscope
