#include "sources/index.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "sources/grammar.hpp"
#include "sources/language.hpp"
#include "sources/lexer.hpp"

namespace covscope::sources {
namespace {

Strings excluded_partial_types(const Tree& tree, const std::string& path_start) {
    static const Regex excluded(
        R"(\bExcludeFromCodeCoverage[^;{}]{0,400}?\bpartial\s+(?:class|struct|record)\s+(\w+))");
    Strings types;
    const Strings& files = tree.files();
    for (auto path = std::ranges::lower_bound(files, path_start); path != files.end() && path->starts_with(path_start);
         ++path) {
        const std::string text = has_trait(*path, Trait::has_partial_types) ? tree.read(*path).value_or("") : "";
        if (const auto found = excluded.groups(code_only(*path, text, Literals::blanked))) {
            types.push_back(found->back());
        }
    }
    sort_unique(types);
    return types;
}

}  // namespace

const SourceFacts& Index::facts(const std::string& path) {
    auto found = scanned_.find(path);
    if (found == scanned_.end()) {
        const std::string text = language_of(path) != nullptr ? tree_.read(path).value_or("") : "";
        found = scanned_.emplace(path, scan(path, text)).first;
        if (found->second.code == Code::certain && is_excluded_by_another_part(path, text)) {
            found->second.code = Code::maybe;
            found->second.excluded = true;
            found->second.reason = "part of a class that another file excludes from coverage";
        }
    }
    return found->second;
}

const SourceFacts& Index::source_facts(const std::string& path) {
    static const SourceFacts unknown{.code = Code::maybe, .reason = std::string(reasons::unread)};
    static const SourceFacts declarations;
    if (language_of(path) != nullptr) {
        return facts(path);
    }
    // The build fills in `config.h.in`, and reports know only its copy.
    const std::string_view copy = path.ends_with(".in") ? stem_of(path) : "";
    return language_of(copy) != nullptr && scan(copy, tree_.read(path).value_or("")).code == Code::none ? declarations
                                                                                                        : unknown;
}

/// By custom the parts of a C# class lie side by side, as `Cart.cs` and `Cart.Tax.cs`.
bool Index::is_excluded_by_another_part(const std::string& path, const std::string& text) {
    static const Regex partial(R"((?m)^[ \t]*+(?:\w++[ \t]++){0,4}partial\s+(?:class|struct|record)\s+(\w+))");
    const auto declaration =
        has_trait(path, Trait::has_partial_types) && contains(text, "partial") ? partial.groups(text) : std::nullopt;
    if (!declaration) {
        return false;
    }
    const std::string start = path.substr(0, path.find('.', parent_of(path).size()) + 1);
    const auto& types = cached(excluded_types_, start, [&] { return excluded_partial_types(tree_, start); });
    const std::string& head = declaration->front();
    return std::ranges::binary_search(types, declaration->back()) &&
           scan(path, std::string(text).insert(text.find(head), "[ExcludeFromCodeCoverage] ")).excluded;
}

}  // namespace covscope::sources
