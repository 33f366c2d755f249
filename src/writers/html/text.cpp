#include <fmt/core.h>

#include "writers/characters.hpp"
#include "writers/html/parts.hpp"

namespace covscope::writers {

std::string html_words(std::string_view text) {
    const std::string escaped = markup_text(text);
    std::string words;
    for (std::size_t i = 0; i < escaped.size(); ++i) {
        words += escaped[i];
        const bool may_break = escaped[i] == '/' || (escaped[i] == '.' && is_upper(escaped[i + 1]));
        words += may_break ? "<wbr>" : "";
    }
    return words;
}

std::string html_folded(const Strings& items, std::size_t most, std::string_view noun) {
    std::string shown;
    std::string folded;
    for (std::size_t i = 0; i < items.size(); ++i) {
        (i < most ? shown : folded) += items[i] + "\n";
    }
    return folded.empty() ? shown
                          : fmt::format("{}<details><summary>{}</summary>\n{}</details>\n", shown,
                                        counted(items.size() - most, fmt::format("more {}", noun)), folded);
}

std::string html_status(std::string_view status) {
    return fmt::format(R"(<span class="status" data-status="{0}">{0}</span>)", markup_text(status));
}

}  // namespace covscope::writers
