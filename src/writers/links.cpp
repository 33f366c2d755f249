#include "writers/links.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.hpp"

namespace covscope::writers {
namespace {

/// A hosting service's URL patterns. `file` is filled in with the commit and the path. `line` is appended to it to
/// select one line, and `lines` to select a range.
struct UrlPatterns {
    std::string_view file;
    std::string_view line;
    std::string_view lines;
};

/// One entry for each `WebView::Host`, in that order. Azure's range ends at a column, so to include the last line it
/// ends at column 1 of the next line.
constexpr std::array url_patterns{
    UrlPatterns{"/blob/{0}/{1}", "#L{0}", "#L{0}-L{1}"},
    UrlPatterns{"/-/blob/{0}/{1}", "#L{0}", "#L{0}-{1}"},
    UrlPatterns{"?path=/{1}&version=GC{0}", "&line={0}&lineEnd={2}&lineStartColumn=1&lineEndColumn=1",
                "&line={0}&lineEnd={2}&lineStartColumn=1&lineEndColumn=1"},
    UrlPatterns{"/src/{0}/{1}", "#lines-{0}", "#lines-{0}:{1}"},
};

std::string percent_encoded(std::string_view text, std::string_view kept) {
    std::string encoded;
    for (const char c : text) {
        const bool is_plain = is_letter(c) || is_digit(c) || contains("-._", {&c, 1}) || contains(kept, {&c, 1});
        encoded += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return encoded;
}

}  // namespace

std::string url_of(const Result& result, const std::string& path, LineRange lines) {
    if (!result.web_view || std::ranges::binary_search(result.web_view->differing_files, path)) {
        return "";
    }
    const WebView& view = *result.web_view;
    const UrlPatterns& patterns = url_patterns.at(static_cast<std::size_t>(view.host));
    const int last = std::max(lines.first, lines.last);
    const std::string_view fragment = lines.first == 0 ? "" : last == lines.first ? patterns.line : patterns.lines;
    return percent_encoded(view.url, "/:%") +
           fmt::format(fmt::runtime(patterns.file), percent_encoded(view.commit, ""), percent_encoded(path, "/")) +
           fmt::format(fmt::runtime(fragment), lines.first, last, last + 1);
}

}  // namespace covscope::writers
