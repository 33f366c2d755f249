#include "manifests/packages/roles.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "sources/language.hpp"
#include "sources/places.hpp"

namespace covscope::manifests {
namespace {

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

/// Many published libraries are named for testing or mocking, so those words count only in a withheld package.
std::optional<Exemption> exemption_in(std::string_view name, std::string_view what, const NameWords& words,
                                      Publishing publishing) {
    for (const std::string& word : publishing == Publishing::withheld ? words.own_words(name) : Strings{}) {
        if (one_of(word, {"testing", "mock", "mocks", "fixtures"})) {
            return Exemption{Role::test, fmt::format("is not published, and has the word '{}' in its {}", word, what),
                             true};
        }
    }
    return words.exemption_for(name, what);
}

std::optional<Exemption> exemption_by_word(const Package& package, const PackageWords& words) {
    auto exemption = exemption_in(short_name(package), "name", words.in_names, package.publishing);
    for (const std::string_view folder : segments_of(package.folder)) {
        exemption = exemption ? exemption : exemption_in(folder, "path", words.in_folders, package.publishing);
    }
    return exemption;
}

/// In `packages/test` the last folder is only the package's name, and may well be a product's.
bool is_named_like_a_place(const Package& package) {
    const std::string_view parent = parent_of(package.folder);
    return one_of(file_name(parent), {"packages", "crates", "libs", "modules"}) && !is_beside_product(parent);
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

}  // namespace

void assign_package_roles(const Tree& tree, std::vector<Package>& packages) {
    const PackageWords words = package_words(packages);
    for (Package& package : packages) {
        const bool undecided = package.component.role == Role::shipped;
        if (const auto exemption = undecided ? exemption_for_package(package, words) : std::nullopt) {
            exempt(package.component, *exemption);
        }
    }
    keep_some_product(tree, packages);
}

}  // namespace covscope::manifests
