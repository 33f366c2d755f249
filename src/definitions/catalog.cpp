#include "definitions/catalog.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/language.hpp"

namespace covscope::definitions {
namespace {

/// The maximum number of base classes to search for an inherited test.
constexpr std::size_t most_ancestors = 256;
/// A nested test such as `it('adds')` in `describe('Cart')` is indexed twice: by its full name, `Cart adds`, and by its
/// own title with this prefix, `>adds`. The two keys cannot collide, since `folded` removes `>` from names.
constexpr char own_title_mark = '>';

template <typename Value>
const Value& entry_or_empty(const std::unordered_map<std::string, Value>& index, const std::string& key) {
    static const Value none;
    const auto found = index.find(key);
    return found == index.end() ? none : found->second;
}

std::string last_of(const Strings& parts) {
    return parts.empty() ? "" : parts.back();
}

/// Returns the index key for the tests that belong to a file. A test such as `it('adds')` has no class to be looked up
/// under, so it is looked up under its file.
std::string file_owner(std::string_view path) {
    return "/" + std::string(stem_of(path));
}

/// The owner keys (class, module or file) under which the test's definition may be indexed.
Strings owners_of(const Sought& sought) {
    Strings owners{sought.file.empty() ? "" : file_owner(sought.test.file)};
    if (!sought.suite.empty()) {
        owners.push_back(sought.suite.back());
    }
    if (!sought.unprefixed.empty()) {
        owners.push_back(sought.unprefixed);
    }
    return owners;
}

std::string longest_fixed_word(std::string_view glob) {
    std::string_view longest;
    for (const std::string_view word : split(glob, " ")) {
        longest = word.size() > longest.size() && word.find_first_of("*?") == std::string_view::npos ? word : longest;
    }
    return std::string(longest);
}

std::size_t fixed_length(std::string_view glob) {
    return static_cast<std::size_t>(std::ranges::count_if(glob, [](char c) { return c != '*' && c != ' '; }));
}

}  // namespace

Definitions Catalog::add(const std::string& path, TestOutline outline) {
    const bool is_module = sources::has_trait(path, sources::Trait::tests_are_named_by_module);
    outline.push_back({.naming = is_module ? Naming::python : Naming::title, .where = {path}});
    outline.shrink_to_fit();
    // In Python, runners use the module's name as the suite of a test that has no class. So index such a test under
    // that name. For languages without this convention, `module` is "".
    const std::string module = is_module ? last_of(path_parts(path)) : "";
    Definitions added;
    for (const Definition& definition : outlines_.emplace_back(std::move(outline))) {
        const std::string& owner = definition.scopes.empty() ? module : definition.scopes.back();
        index(definition, owner);
        if (owner.empty()) {
            index(definition, file_owner(path));
        }
        added.push_back(&definition);
    }
    return added;
}

void Catalog::index(const Definition& definition, const std::string& owner) {
    const auto index_as = [&](std::string name) {
        if (contains(name, "*")) {
            patterns_[owner + '\n' + (owner.empty() ? longest_fixed_word(name) : "")].push_back({name, &definition});
        } else if (!name.empty() || (definition.name.empty() && !owner.empty())) {
            by_owner_[owner].push_back({std::move(name), &definition});
        }
    };
    index_as(folded(definition.name));
    for (const std::string& title : definition.titles) {
        index_as(folded(title));
    }
    if (const std::string own = folded(definition.own_title); !own.empty() && own != "*") {
        index_as(contains(own, "*") ? own : own_title_mark + own);
    }
}

void Catalog::sort() {
    for (auto& owned : by_owner_) {
        std::ranges::stable_sort(owned.second, {}, &Entry::name);
    }
}

Definitions Catalog::named(const std::string& name, const std::string& owner) const {
    const std::vector<Entry>& entries = entry_or_empty(by_owner_, owner);
    Definitions found;
    for (auto at = std::ranges::lower_bound(entries, name, {}, &Entry::name); at != entries.end() && at->name == name;
         ++at) {
        found.push_back(at->definition);
    }
    return found;
}

Definitions Catalog::holders(const std::string& name) const {
    return named("", name);
}

const std::vector<Catalog::Pattern>& Catalog::patterns(const std::string& owner, const std::string& word) const {
    return entry_or_empty(patterns_, owner + '\n' + word);
}

void Found::offer(const Definition* definition, Rank offered) {
    if (offered.place == 0 || offered < rank) {
        return;
    }
    if (rank < offered) {
        definitions.clear();
        rank = offered;
    }
    definitions.push_back(definition);
}

Found TestFinder::holders_of(const Sought& sought) const {
    Strings owners = owners_of(sought);
    if (sought.suite.empty()) {
        owners.push_back(sought.test.method.substr(sought.test.method.rfind('.') + 1));
    }
    Found found;
    for (const Catalog* catalog : catalogs_) {
        for (const std::string& owner : owners) {
            for (const Definition* holder : catalog->holders(owner)) {
                // Prefer a class to the file that contains it. A file gets `Way::computed` only because that value
                // ranks lower.
                const auto way = holder->naming == Naming::title ? Found::Way::computed : Found::Way::direct;
                found.offer(holder, {.way = way, .place = place_fit(*holder, sought)});
            }
        }
    }
    return found;
}

Found TestFinder::definitions_of(const Sought& sought) const {
    Found found;
    offer_direct(sought, found);
    if (found.definitions.empty()) {
        offer_inherited(sought, found);
    }
    if (found.definitions.empty()) {
        offer_computed(sought, found);
    }
    // Remove duplicates, since one definition may match both by its name and by a title.
    std::set<const Definition*> seen;
    std::erase_if(found.definitions, [&](const Definition* definition) { return !seen.insert(definition).second; });
    return found;
}

void TestFinder::offer_direct(const Sought& sought, Found& found) const {
    const Strings owners = owners_of(sought);
    // `sought.names` goes from least to most specific, and a match on a more specific name ranks higher. So the test
    // `Cart adds` is matched to the `adds` inside `Cart`, in preference to any other `adds`.
    std::size_t detail = 0;
    for (const std::string& name : sought.names) {
        ++detail;
        for (const Catalog* catalog : catalogs_) {
            for (const std::string& owner : owners) {
                for (const Definition* definition : catalog->named(name, owner)) {
                    found.offer(definition, {Found::Way::direct, detail, place_fit(*definition, sought)});
                }
            }
        }
    }
    for (const std::string& name : sought.meson_names) {
        for (const Catalog* catalog : catalogs_) {
            for (const Definition* definition : catalog->named(name, "")) {
                found.offer(definition, {Found::Way::direct, 0, definition->naming == Naming::meson ? 1 : 0});
            }
        }
    }
}

Strings TestFinder::ancestors_of(const Sought& sought) const {
    Strings ancestors;
    const auto add_bases = [&](const Definitions& classes) {
        for (const Definition* holder : classes) {
            for (const std::string& base : holder->bases) {
                if (ancestors.size() < most_ancestors && std::ranges::count(ancestors, base) == 0) {
                    ancestors.push_back(base);
                }
            }
        }
    };
    add_bases(holders_of(sought).definitions);
    // Loop by index, since `add_bases` appends to `ancestors`.
    std::size_t searched = 0;
    while (searched < ancestors.size()) {
        for (const Catalog* catalog : catalogs_) {
            add_bases(catalog->holders(ancestors[searched]));
        }
        ++searched;
    }
    return ancestors;
}

Definitions TestFinder::classes_of(const Sought& sought) const {
    Definitions classes = holders_of(sought).definitions;
    for (const std::string& ancestor : ancestors_of(sought)) {
        for (const Catalog* catalog : catalogs_) {
            append(classes, catalog->holders(ancestor));
        }
    }
    return classes;
}

void TestFinder::offer_inherited(const Sought& sought, Found& found) const {
    for (const std::string& ancestor : sought.method.empty() ? Strings{} : ancestors_of(sought)) {
        for (const Catalog* catalog : catalogs_) {
            for (const Definition* definition : catalog->named(sought.method, ancestor)) {
                found.offer(definition, {.way = Found::Way::inherited, .place = 1});
            }
        }
    }
}

void TestFinder::offer_computed(const Sought& sought, Found& found) const {
    const auto offer_all = [&](const std::vector<Catalog::Pattern>& patterns, std::size_t least_fixed) {
        for (const Catalog::Pattern& pattern : patterns) {
            const std::size_t fixed = fixed_length(pattern.glob);
            const auto fits = [&](const std::string& name) { return name_matches(pattern.glob, name); };
            if (fixed >= least_fixed && std::ranges::any_of(sought.names, fits)) {
                found.offer(pattern.definition, {Found::Way::computed, fixed, place_fit(*pattern.definition, sought)});
            }
        }
    };
    const std::string words = sought.file.empty() ? folded(sought.test.name) : "";
    for (const Catalog* catalog : catalogs_) {
        for (const std::string& owner : owners_of(sought)) {
            // With no class or file to narrow the search, require some fixed text. A bare `*` would match every test.
            offer_all(catalog->patterns(owner, ""), owner.empty() ? 1 : 0);
            for (const Definition* definition : catalog->named(own_title_mark + sought.method, owner)) {
                found.offer(definition, {Found::Way::own_title, 0, place_fit(*definition, sought)});
            }
        }
        for (const std::string_view word : split(words, " ")) {
            offer_all(catalog->patterns("", std::string(word)), 1);
        }
    }
}

}  // namespace covscope::definitions
