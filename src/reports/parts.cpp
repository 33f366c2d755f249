#include "reports/parts.hpp"

#include <algorithm>
#include <future>
#include <iterator>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "io/files.hpp"

namespace covscope::reports {
namespace {

/// The offset just past a module's end tag, from `start` on, or `limit` if there is none before it.
std::size_t next_cut(const std::string& path, std::string_view module_end, std::size_t start, std::size_t limit) {
    io::FileReader file(path, start);
    for (std::string_view block; start < limit && !(block = file.next()).empty(); start += block.size()) {
        if (const std::size_t found = block.find(module_end); found != std::string_view::npos) {
            return std::min(start + found + module_end.size(), limit);
        }
    }
    return limit;
}

struct Part {
    std::string_view opening;
    std::size_t start = 0;
    std::size_t end = 0;
    std::string_view closing;
};

Report read_part(const std::string& path, const ReportFormat& format, Part part, const Effort& effort) {
    io::FileReader file(path, part.start);
    const auto next_block = [&] {
        const std::string_view block = file.next().substr(0, part.end - part.start);
        part.start += block.size();
        if (!effort.keep_reading(block.size())) {
            return std::string_view();
        }
        return block.empty() ? std::exchange(part.closing, {}) : block;
    };
    return read_as(format, {path, part.opening, next_block});
}

}  // namespace

std::optional<Report> read_in_parts(const std::string& path, std::string_view first_block, const ReportFormat& format,
                                    const Effort& effort) {
    const ModuleList& list = format.modules;
    const std::size_t list_start = first_block.find(list.start);
    if (effort.threads < 2 || list.start.empty() || list_start == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view opening = first_block.substr(0, list_start + list.start.size());
    const std::size_t size = io::size_of(path).value_or(0);
    std::vector<std::future<Report>> parts;
    for (std::size_t start = opening.size(), end = 0; start < size; start = end) {
        end = next_cut(path, list.module_end, start + size / effort.threads, size);
        const Part part{opening, start, end, end < size ? list.closing : ""};
        parts.push_back(std::async(std::launch::async, [&, part] { return read_part(path, format, part, effort); }));
    }
    try {
        // The part with no modules proves that the opening does not end inside a comment.
        ReportBuilder builder;
        Report& whole = builder.report() =
            read_part(path, format, {.opening = opening, .closing = list.closing}, effort);
        for (std::future<Report>& future : parts) {
            Report part = future.get();
            for (FileRecord& record : part.records) {
                builder.add(std::move(record));
            }
            append(whole.skips, std::move(part.skips));
            whole.source_roots = std::move(part.source_roots);
        }
        return parts.empty() ? std::nullopt : std::optional(std::move(whole));
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace covscope::reports
