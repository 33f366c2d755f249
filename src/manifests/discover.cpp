#include "manifests/discover.hpp"

#include <array>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/conventions.hpp"
#include "manifests/readers.hpp"
#include "sources/places.hpp"

namespace covscope::manifests {
namespace {

constexpr std::array manifest_readers{read_msbuild, read_cmake,  read_cargo, read_npm,
                                      read_maven,   read_gradle, read_go,    read_python};

/// Fixtures and templates may be. The repository's own `tests/Shop.Tests` and `samples/Demo` are meant to build.
bool may_be_broken_on_purpose(const std::string& manifest) {
    using enum sources::Place::Kind;
    const std::string_view folder = parent_of(manifest);
    const auto place = sources::place_of_folder(folder);
    if (is_template_folder(folder)) {
        return true;
    }
    if (!place || place->kind == script || place->kind == benchmark) {
        return false;
    }
    const bool is_suite = place->kind == test && stem_of(manifest).ends_with("Tests");
    return segments_of(folder).size() > 2 || !(is_suite || place->kind == sample);
}

}  // namespace

void for_each_manifest(const Tree& tree, Discovery& discovery,
                       const std::function<bool(std::string_view name)>& is_manifest,
                       const std::function<void(const std::string& path)>& read) {
    for (const std::string& path : tree.files()) {
        if (!is_manifest(file_name(path)) || !tree.is_tracked(path)) {
            continue;
        }
        try {
            read(path);
        } catch (const Error&) {
            if (!may_be_broken_on_purpose(path)) {
                throw;
            }
            ++discovery.broken_fixtures;
        }
    }
}

Discovery discover(const Checkout& checkout) {
    Discovery discovery;
    for (const auto read : manifest_readers) {
        read(checkout, discovery);
    }
    for (Component& component : discovery.components) {
        sort_unique(component.sources);
        sort_unique(component.assets);
    }
    return discovery;
}

}  // namespace covscope::manifests
