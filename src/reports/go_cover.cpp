#include <map>
#include <string>

#include "reports/formats.hpp"

namespace covscope::reports {
namespace {

constexpr long long longest_block = 100'000;

/// Reads one line of a Go profile, which has the form `file:line.column,line.column statements count`. The file's name
/// may contain colons and spaces.
void add_go_block(std::string_view line, std::map<std::string, Lines, std::less<>>& files) {
    const std::size_t colon = line.rfind(':');
    const auto fields = split(line.substr(colon + 1), "., \t");
    if (colon == std::string_view::npos || fields.size() != 6) {
        throw io::Malformed(excerpt(line) + " is not a block of a Go coverage profile");
    }
    const long long first = line_number(fields[0]);
    const long long last = line_number(fields[2]);
    if (first < 0 || last > Lines::highest_number || last < first || last - first > longest_block) {
        throw io::Malformed("the block ends before it starts, or is longer than the limit of 100,000 lines");
    }
    const bool hit = has_hits(fields[5]);
    Lines& lines = files[std::string(line.substr(0, colon))];
    for (long long number = first; number <= last; ++number) {
        lines.add(number, hit);
    }
}

void read_go_cover(const io::Stream& stream, ReportBuilder& builder) {
    std::map<std::string, Lines, std::less<>> files;
    const auto on_line = [&](std::string_view line) {
        // Concatenated profiles repeat the `mode:` line.
        if (!one_of(line, {"mode: set", "mode: count", "mode: atomic"})) {
            add_go_block(line, files);
        }
    };
    io::stream_lines(stream, on_line, [&] {
        for (const auto& [path, lines] : files) {
            builder.add_class("", path, lines);
        }
    });
}

}  // namespace

ReportFormat go_cover_format() {
    return {"go-cover", [](const Head& head) { return head.text.starts_with("mode: "); }, read_go_cover};
}

}  // namespace covscope::reports
