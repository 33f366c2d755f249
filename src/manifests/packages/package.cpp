#include "manifests/packages/package.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>

#include <fmt/core.h>

#include "covscope/base/paths.hpp"
#include "covscope/sources/language.hpp"
#include "covscope/sources/places.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

using sources::Place;
using WordSet = std::set<std::string, std::less<>>;

std::optional<Role> role_of_place(Place::Kind kind) {
    switch (kind) {
        case Place::Kind::test:
        case Place::Kind::fixture:
            return Role::test;
        case Place::Kind::benchmark:
            return Role::benchmark;
        case Place::Kind::sample:
        case Place::Kind::docs:
            return Role::sample;
        default:
            return std::nullopt;
    }
}

std::optional<Role> role_of_word(std::string_view word, Publishing publishing) {
    // Many libraries that ship are named for testing or mocking.
    if (publishing == Publishing::withheld && one_of(word, {"testing", "mock", "mocks", "fixtures"})) {
        return Role::test;
    }
    if (one_of(word, {"test", "tests", "testsuite", "testutil", "testutils", "e2e", "itest", "itests", "fuzz"})) {
        return Role::test;
    }
    if (one_of(word, {"bench", "benches", "benchmark", "benchmarks", "jmh"})) {
        return Role::benchmark;
    }
    if (one_of(word, {"sample", "samples", "example", "examples", "demo", "demos", "playground", "playgrounds",
                      "tutorial", "tutorials", "website"})) {
        return Role::sample;
    }
    return word == "xtask" ? std::optional(Role::tool) : std::nullopt;
}

/// In lower case. Gradle's custom is to write `smokeTest`.
Strings package_words(std::string_view text) {
    const std::string spaced = lower(replace_all(text, "Test", " Test"));
    const auto words = split(spaced, "/-_.: ");
    return {words.begin(), words.end()};
}

/// The words of the name, less an npm scope or the front of an import path.
Strings words_in_name(const Package& package) {
    return package_words(file_name(package.component.name));
}

/// Words that name the product itself: those of the root package, and those that most names start with.
/// Project generators suggest names such as `demo`, so with no other package to be a sample of, those count too.
WordSet product_words(const std::vector<Package>& packages) {
    WordSet words;
    std::map<std::string, std::size_t> names_by_stem;
    for (const Package& package : packages) {
        std::string stem;
        for (const std::string& word : words_in_name(package)) {
            stem += word + " ";
            const std::size_t sharing = ++names_by_stem[stem];
            const bool is_default_name = packages.size() == 1 &&
                                         role_of_word(word, package.publishing) == Role::sample &&
                                         !contains(lower(package.folder), word);
            if (package.folder.empty() || is_default_name || (sharing > 1 && sharing > packages.size() / 2)) {
                words.insert(word);
            }
        }
    }
    return words;
}

void set_package_role(Component& component, Role role, std::string reason, bool weakly) {
    component.role = role;
    component.reason = std::move(reason);
    component.weakly_exempt = weakly;
}

void exempt_by_word(Package& package, const WordSet& product) {
    const auto try_word = [&](std::string_view word, std::string_view where) {
        const auto role = role_of_word(word, package.publishing);
        if (role && !product.contains(word) && package.component.role == Role::shipped) {
            exempt_weakly(package, *role, fmt::format("has the word '{}' in its {}", word, where));
        }
    };
    for (const std::string& word : words_in_name(package)) {
        try_word(word, "name");
    }
    for (const std::string& word : package_words(package.folder)) {
        try_word(word, "path");
    }
}

/// In `packages/test` the last folder is only the package's name, and may well be a product's.
bool is_named_like_a_place(const Package& package) {
    const std::string_view parent = parent_of(package.folder);
    return one_of(file_name(parent), {"packages", "crates", "libs", "modules"}) && !is_beside_product(parent);
}

void assign_package_role(Package& package, const WordSet& product) {
    Component& component = package.component;
    const auto place = sources::place_of_folder(package.folder);
    if (const auto role = place ? role_of_place(place->kind) : std::nullopt; role && place) {
        const bool by_name = is_named_like_a_place(package);
        if (!by_name || package.publishing != Publishing::published) {
            set_package_role(component, *role, place->reason, by_name);
        }
    } else if (component.sources.empty()) {
        set_package_role(component, package.has_tests ? Role::test : Role::none, "has no source that ships", false);
    } else if (package.publishing != Publishing::published) {
        exempt_by_word(package, product);
        if (component.role == Role::shipped && place && place->kind == Place::Kind::script && !package.has_tests) {
            exempt_weakly(package, Role::tool, place->reason + ", and has no tests");
        }
    }
}

/// If words exempt every package, and with them most of the repository, they are the product's words after all.
void keep_some_product(const Tree& tree, std::vector<Package>& packages) {
    const auto is_weak = [](const Component& component) {
        return component.weakly_exempt && component.role != Role::tool;
    };
    std::set<std::string_view> exempted;
    for (const Package& package : packages) {
        if (package.component.role == Role::shipped) {
            return;
        }
        if (is_weak(package.component)) {
            exempted.insert(package.component.sources.begin(), package.component.sources.end());
        }
    }
    const auto is_other_source = [&](const std::string& path) {
        return sources::language_of(path) != nullptr && !exempted.contains(path) && !sources::place_of_file(path);
    };
    if (exempted.empty() || std::ranges::count_if(tree.files(), is_other_source) >= std::ssize(exempted)) {
        return;
    }
    for (Package& package : packages) {
        if (is_weak(package.component)) {
            set_package_role(package.component, Role::shipped, "no other package could be the product", false);
        }
    }
}

void resolve_needs(std::vector<Package>& packages) {
    std::unordered_map<std::string_view, const Package*> by_alias;
    for (const Package& package : packages) {
        for (const std::string& alias : package.aliases) {
            by_alias.emplace(alias, &package);
        }
    }
    for (Package& package : packages) {
        for (const std::string& need : package.needs) {
            if (const auto found = by_alias.find(need); found != by_alias.end() && found->second != &package) {
                package.component.references.push_back(found->second->component.key());
            }
        }
        sort_unique(package.component.references);
    }
}

bool only_looks_like_a_manifest(const std::string& path) {
    const std::string rooted = "/" + path;
    // `vendor/left-pad` is a copy, but `apps/vendor` is only a name.
    const std::string_view above = parent_of(parent_of(path));
    const auto place = sources::place_of_folder(above.empty() ? parent_of(path) : above);
    return (place && place->kind == Place::Kind::vendored) || contains(rooted, "{{") ||
           contains(rooted, "/src/main/resources/") || contains(rooted, "/src/it/");
}

}  // namespace

Package package_at(BuildSystem system, const std::string& manifest, std::string_view folder, std::string name) {
    if (name.empty()) {
        name = folder.empty() ? "root" : file_name(folder);
    }
    return {.component = {.name = std::move(name),
                          .manifest = manifest,
                          .system = system,
                          .reason = "nothing marks it as a test, sample or tool"},
            .folder = std::string(folder)};
}

void exempt_weakly(Package& package, Role role, std::string reason) {
    set_package_role(package.component, role, std::move(reason), true);
}

void add_packages(const Tree& tree, std::vector<Package> packages, Discovery& discovery) {
    const WordSet product = product_words(packages);
    std::erase_if(packages, [](const Package& package) {
        return package.component.sources.empty() && package.component.unshipped.empty();
    });
    resolve_needs(packages);
    for (Package& package : packages) {
        if (package.component.role == Role::shipped) {
            assign_package_role(package, product);
        }
    }
    keep_some_product(tree, packages);
    for (Package& package : packages) {
        discovery.components.push_back(std::move(package.component));
    }
}

void for_each_package_manifest(const Tree& tree, Discovery& discovery,
                               const std::function<bool(std::string_view name)>& is_manifest,
                               const std::function<void(const std::string& path, const std::string& text)>& read) {
    for_each_manifest(tree, discovery, is_manifest, [&](const std::string& path) {
        try {
            if (!only_looks_like_a_manifest(path)) {
                read(path, replace_all(replace_all(tree.read(path).value_or(""), "\r\n", "\n"), "\r", "\n"));
            }
        } catch (const Error&) {
            if (!is_template_folder(parent_of(path))) {
                throw;
            }
            ++discovery.broken_fixtures;
        }
    });
}

bool is_template_folder(std::string_view folder) {
    return std::ranges::any_of(segments_of(folder), [](std::string_view name) {
        return one_of(name, {"template", "templates", "blueprints", "skeleton"}) || name.starts_with("template-");
    });
}

bool is_beside_product(std::string_view folder) {
    const auto place = sources::place_of_folder(folder);
    return place && role_of_place(place->kind);
}

}  // namespace covscope::manifests
