#include "manifests/packages/package.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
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

/// Less an npm scope or the front of an import path.
std::string short_name(const Package& package) {
    return std::string(file_name(package.component.name));
}

/// The words that say something in the names of these packages, and in their folders.
struct PackageWords {
    NameWords in_names;
    NameWords in_folders;
};

PackageWords package_words(const std::vector<Package>& packages) {
    Strings names;
    std::ranges::transform(packages, std::back_inserter(names), short_name);
    const auto root = std::ranges::find(packages, "", &Package::folder);
    const std::string product = root == packages.end() ? "" : short_name(*root);
    // A lone package is its own stem, which spares a generator's `demo`. Its folder still counts.
    return {NameWords(names, product), NameWords(names.size() > 1 ? names : Strings{}, product)};
}

std::optional<Exemption> exemption_by_word(const Package& package, const PackageWords& words) {
    auto exemption = words.in_names.exemption_for(short_name(package));
    for (const std::string_view folder : segments_of(package.folder)) {
        exemption = exemption ? exemption : words.in_folders.exemption_for(folder, "path");
    }
    if (exemption || package.publishing != Publishing::withheld || package.folder.empty()) {
        return exemption;
    }
    // Many published libraries are named for testing or mocking, so these words weigh less.
    for (const std::string& word : words_in_name(package.folder + "/" + short_name(package))) {
        if (one_of(word, {"testing", "mock", "mocks", "fixtures"})) {
            return Exemption{Role::test,
                             fmt::format("is not published, and has the word '{}' in its name or path", word), true};
        }
    }
    return std::nullopt;
}

/// In `packages/test` the last folder is only the package's name, and may well be a product's.
bool is_named_like_a_place(const Package& package) {
    const std::string_view parent = parent_of(package.folder);
    return one_of(file_name(parent), {"packages", "crates", "libs", "modules"}) && !is_beside_product(parent);
}

/// `vendor/left-pad` is a copy, but `apps/vendor` is only a name.
bool is_vendored_package(std::string_view folder) {
    const auto place = sources::place_of_folder(parent_of(folder).empty() ? folder : parent_of(folder));
    return place && place->kind == Place::Kind::vendored;
}

std::optional<Exemption> exemption_for_package(const Package& package, const PackageWords& words) {
    const bool published = package.publishing == Publishing::published;
    auto by_folder = exemption_by_folder(package.folder);
    if (by_folder && is_vendored_package(package.folder)) {
        return by_folder;
    }
    if (by_folder && is_beside_product(package.folder)) {
        by_folder->weak = by_folder->weak || is_named_like_a_place(package);
        return by_folder->weak && published ? std::nullopt : by_folder;
    }
    if (package.component.sources.empty()) {
        return Exemption{package.has_tests ? Role::test : Role::none, "has no source that ships"};
    }
    if (published) {
        return std::nullopt;
    }
    auto by_word = exemption_by_word(package, words);
    if (!by_word && by_folder && by_folder->role == Role::tool && !package.has_tests) {
        return Exemption{Role::tool, by_folder->reason + ", and has no tests", true};
    }
    return by_word;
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
            make_shipped(package.component, "no other package could be the product");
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
    return is_vendored_package(parent_of(path)) || contains(rooted, "{{") || contains(rooted, "/src/main/resources/") ||
           contains(rooted, "/src/it/");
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

void add_packages(const Tree& tree, std::vector<Package> packages, Discovery& discovery) {
    const PackageWords words = package_words(packages);
    std::erase_if(packages, [](const Package& package) {
        return package.component.sources.empty() && package.component.unshipped.empty();
    });
    resolve_needs(packages);
    for (Package& package : packages) {
        if (const auto exemption =
                package.component.role == Role::shipped ? exemption_for_package(package, words) : std::nullopt) {
            exempt(package.component, *exemption);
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
        if (!only_looks_like_a_manifest(path)) {
            read(path, replace_all(replace_all(tree.read(path).value_or(""), "\r\n", "\n"), "\r", "\n"));
        }
    });
}

}  // namespace covscope::manifests
