#include "mapping/bundlers.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "base/text.hpp"

namespace covscope::mapping {
namespace {

/// Whether the query in a bundler's module name, such as `?raw`, asks for something other than the file's code: its raw
/// text, its URL, its styles or markup, or a stub that loads it.
bool asks_for_other_content(std::string_view query) {
    static const Regex words(
        R"([?&]((raw|url|inline|worker|sharedworker|type=(style|template|custom))(&|=|$)|commonjs-))");
    return words.search(query);
}

/// Removes everything up to and including a bundler's scheme. The scheme may be in the middle, since a tool that
/// mistakes the name for a relative path puts its own folder in front: `/ci/webpack:/shop/src/a.ts`.
std::string_view without_scheme(std::string_view path) {
    static const Regex scheme(R"((^|/)(webpack(-internal)?|turbopack|rollup|ng):/+(\[project\]/|\([\w-]+\)/)?)");
    const auto found = scheme.matches_in(path);
    if (found.empty()) {
        return path;
    }
    path.remove_prefix(static_cast<std::size_t>(found.back().data() - path.data()) + found.back().size());
    // Also remove the bundle's name, which comes before `./` or `../`, as `shop` does in `shop/./src/a.ts`.
    const std::size_t name_end = std::min(path.find("/./"), path.find("/../"));
    return path.starts_with('.') || name_end == std::string_view::npos ? path : path.substr(name_end + 1);
}

}  // namespace

std::string_view without_bundler_marks(std::string_view path) {
    // Leave a web address alone. It comes from SourceLink, and its query may be what names the file.
    if (path.find_first_of(":!?", 2) == std::string_view::npos || path.starts_with("http")) {
        return path;
    }
    std::string_view file = without_scheme(path);
    // Remove a webpack loader prefix, as in `babel-loader!src/a.js`. Check that the text before `!` looks like a
    // loader, since a folder's name may contain `!` too.
    static const Regex loader(R"(loader|\.[cm]?js(\?|$))");
    if (const std::size_t last = file.rfind('!');
        last != std::string_view::npos && loader.search(file.substr(0, last))) {
        file.remove_prefix(last + 1);
    }
    const std::size_t query = file.find('?', file.find('.'));
    if (query != std::string_view::npos && asks_for_other_content(file.substr(query))) {
        return path;
    }
    return file.substr(0, query);
}

}  // namespace covscope::mapping
