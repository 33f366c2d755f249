#include "reports/builder.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "io/stream.hpp"

namespace covscope::reports {

void ReportBuilder::add_class(std::string_view module, std::string_view path, const Lines& lines,
                              std::vector<FunctionRecord> functions, std::vector<LineChecksum> checksums) {
    std::string spelling = limited_path(trim(path));
    if (spelling.empty()) {
        return;
    }
    std::ranges::replace(spelling, '\\', '/');
    std::erase_if(functions, [](const FunctionRecord& function) { return function.first == 0; });
    functions.shrink_to_fit();
    add({.path = std::move(spelling),
         .module = std::string(module),
         .classes = lines.empty() ? 0U : 1U,
         .lines = lines,
         .checksums = std::move(checksums),
         .functions = std::move(functions)});
}

void ReportBuilder::add(FileRecord record) {
    std::vector<FileRecord>& records = report_.records;
    const std::size_t hash = std::hash<std::string>()(record.path) + std::hash<std::string>()(record.module);
    const auto same = by_module_and_path_.find(hash, [&](std::size_t other) {
        return records[other].path == record.path && records[other].module == record.module;
    });
    if (same) {
        records[*same].classes += record.classes;
        records[*same].lines.merge(record.lines);
        append(records[*same].checksums, std::move(record.checksums));
        append(records[*same].functions, std::move(record.functions));
    } else {
        by_module_and_path_.add(hash, records.size());
        records.push_back(std::move(record));
    }
}

void ReportBuilder::add_timestamp(std::string_view text) {
    // Ignore dates before 2000, since converters and reproducible builds write 0 or a fixed early date.
    constexpr long long year_2000 = 946'684'800;
    const long long number = to_integer(trim(text)).value_or(0);
    const long long seconds = number >= year_2000 * 1000 ? number / 1000 : number;
    if (seconds > year_2000) {
        report_.stamped = std::max<std::time_t>(report_.stamped, seconds);
    }
}

std::string limited_path(std::string_view path) {
    constexpr std::ptrdiff_t most_segments = 1024;
    if (std::ssize(path) > most_segments &&
        std::ranges::count(path, '/') + std::ranges::count(path, '\\') >= most_segments) {
        throw io::Malformed("a path has more segments than the limit of 1,024: " + excerpt(path));
    }
    return std::string(path);
}

long long line_number(std::string_view text) {
    // A fast path for a few plain digits, since a large report has millions of line numbers.
    constexpr std::size_t most_plain_digits = 9;
    long long plain = 0;
    std::size_t digits = 0;
    for (; digits < std::min(text.size(), most_plain_digits) && is_digit(text[digits]); ++digits) {
        plain = plain * 10 + (text[digits] - '0');
    }
    if (digits > 0 && digits == text.size()) {
        return plain;
    }
    const auto number = to_integer(trim(text));
    if (!number) {
        throw io::Malformed("expected a line number, not " + excerpt(text));
    }
    return *number;
}

bool has_hits(std::string_view count) {
    if (count.size() == 1 && is_digit(count[0])) {
        return count[0] != '0';
    }
    count = trim(count);
    const bool negative = count.starts_with('-');
    if (count.size() > (negative ? 1 : 0) && is_digit(count[negative ? 1 : 0])) {
        const std::size_t first_other = count.find_first_not_of("0.");
        return !negative && first_other != std::string_view::npos && is_digit(count[first_other]);
    }
    // Istanbul writes `NaN` or `undefined` when it loses a counter while merging source maps. Treat both as no hit.
    if (one_of(count, {"NaN", "undefined"})) {
        return false;
    }
    throw io::Malformed("expected a hit count, not " + excerpt(count));
}

}  // namespace covscope::reports
