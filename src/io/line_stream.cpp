#include <cstddef>

#include "base/text.hpp"
#include "covscope/base/error.hpp"
#include "io/files.hpp"
#include "io/stream.hpp"

namespace covscope::io {
namespace {

constexpr std::size_t longest_line = std::size_t{16} << 20;

std::string whole_text(const Stream& stream) {
    std::string bytes;
    for (std::string_view block = stream.first; !block.empty(); block = stream.next()) {
        bytes += block;
    }
    return decoded(stream.path, std::move(bytes));
}

}  // namespace

void stream_lines(const Stream& stream, const std::function<void(std::string_view)>& on_line,
                  const std::function<void()>& on_end) {
    int number = 0;
    const auto give = [&](std::string_view line) {
        ++number;
        // Strip a byte order mark from any line, since files that were joined with `cat` each keep theirs.
        line = trim(line.starts_with(byte_order_mark) ? line.substr(byte_order_mark.size()) : line);
        if (!line.empty()) {
            on_line(line);
        }
    };
    const std::string converted = is_utf16(stream.first) ? whole_text(stream) : "";
    const std::string_view first = converted.empty() ? stream.first : converted;
    const char line_end = contains(first, "\r") && !contains(first, "\n") ? '\r' : '\n';
    try {
        std::string partial;
        for (std::string_view block = first; !block.empty(); block = stream.next()) {
            for (std::size_t end = 0; (end = block.find(line_end)) != std::string_view::npos;
                 block.remove_prefix(end + 1)) {
                give(partial.empty() ? block.substr(0, end) : partial.append(block.substr(0, end)));
                partial.clear();
            }
            if (partial.append(block).size() > longest_line) {
                throw Error({stream.path, number + 1}, "the line is longer than the limit of 16 MiB");
            }
        }
        if (!partial.empty()) {
            give(partial);
        }
        on_end();
    } catch (const Malformed& problem) {
        throw Error({stream.path, number}, problem.what());
    }
}

}  // namespace covscope::io
