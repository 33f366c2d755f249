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

struct ScannedFile {
    SourceFacts facts;
    bool may_be_partial = false;
};

ScannedFile scan_file(const std::string& path, const std::string& text) {
    return {scan(path, text), has_trait(path, Trait::has_partial_types) && contains(text, "partial")};
}

/// The build fills in `config.h.in`, and reports know only its copy.
bool is_template_without_code(const std::string& path, const std::string& text) {
    return scan(stem_of(path), text).code == Code::none;
}

Strings excluded_partial_types(const std::string& path, const std::string& text) {
    static const Regex excluded(
        R"(\bExcludeFromCodeCoverage[^;{}]{0,400}?\bpartial\s+(?:class|struct|record)\s+(\w+))");
    const auto found = excluded.groups(code_only(path, text, Literals::blanked));
    return found ? Strings{found->back()} : Strings{};
}

Strings types_excluded_in_files(const Tree& tree, const std::string& path_start) {
    Strings types;
    const Strings& files = tree.files();
    for (auto path = std::ranges::lower_bound(files, path_start); path != files.end() && path->starts_with(path_start);
         ++path) {
        if (has_trait(*path, Trait::has_partial_types)) {
            append(types, tree.examined<excluded_partial_types>(*path));
        }
    }
    sort_unique(types);
    return types;
}

}  // namespace

const SourceFacts& Index::facts(const std::string& path) {
    static const SourceFacts no_source;
    if (language_of(path) == nullptr) {
        return no_source;
    }
    const ScannedFile& file = tree_.examined<scan_file>(path);
    if (!file.may_be_partial || file.facts.code != Code::certain) {
        return file.facts;
    }
    return cached(parts_, path, [&] {
        SourceFacts facts = file.facts;
        if (is_excluded_by_another_part(path)) {
            facts.code = Code::maybe;
            facts.excluded = true;
            facts.reason = "part of a class that another file excludes from coverage";
        }
        return facts;
    });
}

const SourceFacts& Index::source_facts(const std::string& path) {
    static const SourceFacts unknown{.code = Code::maybe, .reason = std::string(reasons::unread)};
    static const SourceFacts declarations;
    if (language_of(path) != nullptr) {
        return facts(path);
    }
    const bool is_template = path.ends_with(".in") && language_of(stem_of(path)) != nullptr;
    return is_template && tree_.examined<is_template_without_code>(path) ? declarations : unknown;
}

/// By custom the parts of a C# class lie side by side, as `Cart.cs` and `Cart.Tax.cs`.
bool Index::is_excluded_by_another_part(const std::string& path) {
    const std::string start = path.substr(0, path.find('.', parent_of(path).size()) + 1);
    const auto& types = cached(excluded_types_, start, [&] { return types_excluded_in_files(tree_, start); });
    static const Regex partial(R"((?m)^[ \t]*+(?:\w++[ \t]++){0,4}partial\s+(?:class|struct|record)\s+(\w+))");
    std::string text = types.empty() ? "" : tree_.read(path).value_or("");
    const auto declaration = partial.groups(text);
    return declaration && has(types, declaration->back()) &&
           scan(path, text.insert(text.find(declaration->front()), "[ExcludeFromCodeCoverage] ")).excluded;
}

}  // namespace covscope::sources
