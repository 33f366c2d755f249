#include "results/tests/xml_batches.hpp"

#include <algorithm>
#include <cstddef>

#include "covscope/base/error.hpp"

namespace covscope::results {
namespace {

constexpr std::size_t batch_bytes = std::size_t{128} << 10;
constexpr std::size_t never = std::string_view::npos;

/// The offset of the `>` that ends the tag, comment or other markup which starts here.
std::size_t markup_end(std::string_view text, std::size_t start) {
    const std::string_view markup = text.substr(start);
    if (markup.starts_with("<!") || markup.starts_with("<?")) {
        const std::string_view close = markup.starts_with("<!--") ? "-->" : markup.starts_with("<![") ? "]]>" : ">";
        const std::size_t at = text.find(close, start);
        return at == never ? never : at + close.size() - 1;
    }
    for (std::size_t at = start; at < text.size(); ++at) {
        if (text[at] == '>') {
            return at;
        }
        if (text[at] == '"' || text[at] == '\'') {
            at = std::min(text.find(text[at], at + 1), text.size());
        }
    }
    return never;
}

std::string_view tag_name(std::string_view tag) {
    const std::string_view name = tag.substr(1, tag.find_first_of(" \t\n/>") - 1);
    return name.substr(name.find(':') + 1);
}

/// Counts the line feeds with `find`, which is several times faster than testing each byte.
int line_ends_in(std::string_view text) {
    int count = 0;
    for (std::size_t at = text.find('\n'); at != never; at = text.find('\n', at + 1)) {
        ++count;
    }
    return count;
}

}  // namespace

SplitXml split_xml(std::string_view text, Words parents) {
    SplitXml split;
    std::size_t taken = 0;
    int lines = 0;
    std::string_view parent;
    const auto take_until = [&](std::size_t end) {
        const std::string_view part = text.substr(taken, end - taken);
        const int own_lines = line_ends_in(part);
        if (parent.empty()) {
            split.rest += part;
        } else {
            split.batches.push_back({parent, part, lines});
            split.rest.append(static_cast<std::size_t>(own_lines), '\n');
        }
        lines += own_lines;
        taken = end;
    };
    int depth = 0;
    for (std::size_t start = text.find('<'), end = 0; start != never && (end = markup_end(text, start)) != never;
         start = text.find('<', end)) {
        const std::string_view tag = text.substr(start, end + 1 - start);
        const bool closes = tag[1] == '/';
        const bool opens = !closes && tag[1] != '!' && tag[1] != '?' && !tag.ends_with("/>");
        if (depth == 2 && !parent.empty() && (closes || start - taken >= batch_bytes)) {
            take_until(start);
            parent = closes ? "" : parent;
        } else if (depth == 1 && opens && one_of(tag_name(tag), parents)) {
            take_until(end + 1);
            parent = tag_name(tag);
        }
        depth += static_cast<int>(opens) - static_cast<int>(closes);
    }
    split.rest += text.substr(taken);
    return split;
}

void read_batch(const std::string& path, const XmlBatch& batch,
                const std::function<void(const io::XmlElement&)>& read) {
    try {
        read(*io::parse_xml(path, std::string("<batch>").append(batch.text).append("</batch>"))->RootElement());
    } catch (Error& error) {
        error.where.line += batch.lines_before;
        throw;
    }
}

}  // namespace covscope::results
