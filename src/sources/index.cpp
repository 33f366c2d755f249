#include "sources/index.hpp"

#include <algorithm>
#include <functional>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/grammar.hpp"
#include "sources/language.hpp"
#include "sources/partial_types.hpp"

namespace covscope::sources {
namespace {

struct ScannedFile {
    SourceFacts facts;
    bool may_be_partial = false;
};

Outline outline_file(const std::string& path, const std::string& text) {
    return outline(path, text);
}

ScannedFile scan_file(const std::string& path, const std::string& text) {
    return {scan(path, text), has_trait(path, Trait::has_partial_types) && contains(text, "partial")};
}

/// Whether a template such as `config.h.in` has no code when it is scanned as `config.h`. The build fills in the
/// template, and reports name only the resulting copy.
bool is_template_without_code(const std::string& path, const std::string& text) {
    return scan(stem_of(path), text).code == Code::none;
}

/// The path up to the first dot in the file name: `src/Cart.`. By convention, the files of one partial C# class share
/// this prefix, as `Cart.cs` and `Cart.Tax.cs` do.
std::string_view shared_start(std::string_view path) {
    return path.substr(0, path.find('.', parent_of(path).size()) + 1);
}

Strings types_excluded_in(const Tree& tree, std::span<const std::string> paths) {
    Strings types;
    for (const std::string& path : paths) {
        if (has_trait(path, Trait::has_partial_types)) {
            append(types, tree.examined<excluded_partial_types>(path));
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

void Index::scan_ahead(const std::vector<const std::string*>& paths) const {
    tree_.examine_ahead<scan_file>(
        those_that(paths, [](const std::string* path) { return language_of(*path) != nullptr; }));
}

const Outline& outline_in(const Tree& tree, const std::string& path) {
    return tree.examined<outline_file>(path);
}

void outline_ahead(const Tree& tree, const std::vector<const std::string*>& paths) {
    tree.examine_ahead<outline_file>(paths);
}

bool Index::is_certain_in(const Component& component, const std::string& path) {
    const SourceFacts& known = facts(path);
    if (known.is_certain_on(component.platforms) || !known.conditional || component.frameworks.empty()) {
        return known.is_certain_on(component.platforms);
    }
    return scan(path, tree_.read(path).value_or(""), {}, component.frameworks).is_certain_on(component.platforms) &&
           !is_excluded_by_another_part(path, component.frameworks);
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

std::span<const std::string> Index::possible_parts(const std::string& path) const {
    if (!has_trait(path, Trait::has_partial_types)) {
        return {};
    }
    const std::string_view start = shared_start(path);
    const auto first = std::ranges::lower_bound(tree_.files(), start, std::less());
    const auto starts_alike = [&](const std::string& file) { return file.starts_with(start); };
    return {first, std::find_if_not(first, tree_.files().end(), starts_alike)};
}

bool Index::is_excluded_by_another_part(const std::string& path, const Strings& frameworks) {
    const Strings& types = cached(excluded_types_, std::string(shared_start(path)),
                                  [&] { return types_excluded_in(tree_, possible_parts(path)); });
    return !types.empty() && has_code_only_in(path, tree_.read(path).value_or(""), types, frameworks);
}

}  // namespace covscope::sources
