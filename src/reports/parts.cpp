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

/// The offset just past the first `end_tag` from `start` on, or `limit` if there is none before it.
std::size_t next_cut(const std::string& path, std::string_view end_tag, std::size_t start, std::size_t limit) {
    io::FileReader file(path, start);
    for (std::string_view block; start < limit && !(block = file.next()).empty(); start += block.size()) {
        if (const std::size_t found = block.find(end_tag); found != std::string_view::npos) {
            return std::min(start + found + end_tag.size(), limit);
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

/// Merges one part into the whole report. On entry, `open_module` is the module that the part starts in. On return, it
/// is the module that the part ends in.
void add_part(Report part, std::string& open_module, ReportBuilder& builder) {
    for (FileRecord& record : part.records) {
        if (record.module == cut_name) {
            record.module = open_module;
        }
        if (record.path == cut_name) {
            open_module = record.module;
        } else {
            builder.add(std::move(record));
        }
    }
    append(builder.report().skips, std::move(part.skips));
    builder.report().source_roots = std::move(part.source_roots);
}

}  // namespace

std::optional<Report> read_in_parts(const std::string& path, std::string_view first_block, const ReportFormat& format,
                                    const Effort& effort) {
    const Cuts& cuts = format.cuts;
    const std::size_t list_start = first_block.find(cuts.list_start);
    if (effort.threads < 2 || cuts.list_start.empty() || list_start == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view opening = first_block.substr(0, list_start + cuts.list_start.size());
    const std::string reopening = std::string(opening).append(cuts.reopening);
    const std::size_t size = io::size_of(path).value_or(0);
    std::vector<std::future<Report>> parts;
    for (std::size_t start = opening.size(), end = 0; start < size; start = end) {
        end = next_cut(path, cuts.after, start + size / effort.threads, size);
        const Part part{parts.empty() ? opening : reopening, start, end, end < size ? cuts.closing : ""};
        parts.push_back(std::async(std::launch::async, [&, part] { return read_part(path, format, part, effort); }));
    }
    try {
        // Parse a report with no modules, made of just the file's opening text and the closing tags. This throws if
        // `list_start` was found inside an XML comment, and the file is then not read in parts.
        ReportBuilder builder;
        Report& whole = builder.report() =
            read_part(path, format, {.opening = reopening, .closing = cuts.closing}, effort);
        whole.records.clear();
        std::vector<Report> read;
        std::size_t records = 0;
        for (std::future<Report>& part : parts) {
            records += read.emplace_back(part.get()).records.size();
        }
        whole.records.reserve(records);
        std::string open_module;
        for (Report& part : read) {
            add_part(std::move(part), open_module, builder);
        }
        return parts.empty() ? std::nullopt : std::optional(std::move(whole));
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace covscope::reports
