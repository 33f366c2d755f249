#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <unordered_set>

#include "base/by_folder.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/native/units.hpp"

namespace covscope::manifests::native {
namespace {

/// One header is assigned to at most this many targets. Without a limit, every target would own every header of a
/// shared include folder.
constexpr std::size_t most_header_owners = 8;

/// Indexes into the list of units. Pointers would not do, since the list grows.
using OwningUnits = std::vector<std::size_t>;
using OwnersByPath = ByFolder<OwningUnits>;

std::string without_extension(std::string_view path) {
    return join_path(parent_of(path), stem_of(path));
}

void add_owner(OwningUnits& owners, std::size_t unit) {
    if (owners.empty() || owners.back() != unit) {
        owners.push_back(unit);
    }
}

class HeaderAssigner {
public:
    HeaderAssigner(const Model& model, Units& units) : model_(model), units_(units) {
        for (std::size_t i = 0; i < units.size(); ++i) {
            index_unit(i);
        }
        for (OwnersByPath* candidates : {&shipped_by_folder_, &includers_, &others_by_folder_}) {
            for (auto& [folder, owners] : *candidates) {
                owners = candidates == &includers_ ? providers_among(owners) : owners;
                std::ranges::stable_sort(owners, std::greater(),
                                         [&](auto i) { return units[i].target.sources.size(); });
                owners.resize(std::min(owners.size(), candidates == &others_by_folder_ ? 1 : most_header_owners));
            }
        }
        for (const InterfaceLibrary& library : model.interface_libraries) {
            const bool configured = model.manifests.contains(library.manifest) || library.manifest.ends_with(".cmake");
            for (const std::string& folder : configured ? library.include_folders : Strings{}) {
                interfaces_.emplace(folder, &library);
            }
        }
    }

    void assign(const std::string& header) {
        if (listed_by_shipped_.contains(header)) {
            return;
        }
        for (const std::size_t owner : owners_of(header)) {
            Component& component = units_[owner].component;
            if (!units_[owner].ships || shipped_by_stem_.contains(without_extension(header))) {
                component.sources.push_back(header);
            } else {
                component.facts.candidates.push_back(
                    {header, installing_manifest(header) ? Listing::packed : Listing::expected});
            }
        }
    }

private:
    void index_unit(std::size_t i) {
        const Unit& unit = units_[i];
        by_key_[unit.component.key()] = i;
        if (unit.ships && unit.target.kind != Kind::executable) {
            libraries_by_manifest_[unit.target.manifest].push_back(i);
        }
        for (const std::string& path : unit.target.sources) {
            if (!sources::is_header(path)) {
                add_owner((unit.ships ? shipped_by_stem_ : others_by_stem_)[without_extension(path)], i);
                add_owner((unit.ships ? shipped_by_folder_ : others_by_folder_)[std::string(parent_of(path))], i);
            } else if (unit.ships) {
                listed_by_shipped_.insert(path);
            }
        }
        for (const std::string& folder : unit.ships ? unit.target.include_folders : Strings{}) {
            add_owner(includers_[folder], i);
        }
    }

    /// All the `includers` have the same folder on their include path. Returns the ones that declare the folder
    /// themselves. If one includer links another, it may just inherit the folder from that library, so it is dropped.
    OwningUnits providers_among(const OwningUnits& includers) const {
        std::unordered_set<std::string_view> names;
        for (const std::size_t i : includers) {
            names.insert(units_[i].target.link_name());
        }
        const OwningUnits providers = those_that(includers, [&](std::size_t i) {
            return std::ranges::none_of(units_[i].target.links,
                                        [&](const std::string& n) { return names.contains(n); });
        });
        return providers.empty() ? includers : providers;
    }

    std::optional<std::string> installing_manifest(const std::string& path) const {
        const auto found = at_or_above(model_.installed, path);
        return found == model_.installed.end() || found->first.empty() ? std::nullopt : std::optional(found->second);
    }

    OwningUnits owners_of(const std::string& header) {
        const std::string_view folder = parent_of(header);
        if (OwningUnits owners = value_at(shipped_by_stem_, without_extension(header)); !owners.empty()) {
            return owners;
        }
        const auto installer = installing_manifest(header);
        if (!installer && others_by_stem_.contains(without_extension(header))) {
            return value_at(others_by_folder_, folder);
        }
        OwningUnits owners = nearest_owners(folder, installer.has_value());
        return owners.empty() && installer ? owners_of_installed(header, *installer) : owners;
    }

    /// The owners of a header in the folder `start`, found by searching from there upwards. An installed header is
    /// given only to libraries, never to a program that happens to use it.
    OwningUnits nearest_owners(std::string_view start, bool installed) {
        for (std::string_view folder = start;; folder = parent_of(folder)) {
            for (const OwnersByPath* candidates : {&shipped_by_folder_, &includers_}) {
                OwningUnits owners = value_at(*candidates, folder);
                std::erase_if(owners,
                              [&](std::size_t i) { return installed && units_[i].target.kind == Kind::executable; });
                if (!owners.empty()) {
                    return owners;
                }
            }
            if (const auto library = interfaces_.find(folder); library != interfaces_.end()) {
                return {header_only(library->second->name, library->second->manifest)};
            }
            if (folder.empty() || (!installed && others_by_folder_.contains(folder))) {
                return installed || folder != start ? OwningUnits{} : value_at(others_by_folder_, folder);
            }
        }
    }

    /// Chooses the owners of an installed header that is on no library's include path. They are the libraries whose
    /// name appears in the header's path, as `cart` does in `include/cart/sum.h`. If there is none, a header-only
    /// component owns the header.
    OwningUnits owners_of_installed(const std::string& header, const std::string& manifest) {
        const std::string path = lower(below(header, parent_of(manifest)));
        const auto is_named = [&](std::size_t i) { return contains(path, lower(units_[i].target.name)); };
        OwningUnits owners = those_that(value_at(libraries_by_manifest_, manifest), is_named);
        if (!owners.empty()) {
            return owners;
        }
        const auto bare = those_that(model_.interface_libraries, [&](const InterfaceLibrary& library) {
            return library.manifest == manifest && library.include_folders.empty();
        });
        const std::string folder(file_name(parent_of(manifest)));
        return {header_only(bare.size() == 1 ? bare[0].name
                            : folder.empty() ? "headers"
                                             : folder + "-headers",
                            manifest)};
    }

    std::size_t header_only(const std::string& name, const std::string& manifest) {
        const Component component{.name = name,
                                  .manifest = manifest,
                                  .system = model_.system,
                                  .facts = {.folder = std::string(parent_of(manifest)),
                                            .claims = {{Role::shipped, Basis::none, "is a header-only library"}}}};
        const auto [entry, is_new] = by_key_.try_emplace(component.key(), units_.size());
        if (is_new) {
            units_.push_back({.target = {.kind = Kind::headers}, .component = component});
        }
        return entry->second;
    }

    const Model& model_;
    Units& units_;
    std::unordered_set<std::string> listed_by_shipped_;
    OwnersByPath shipped_by_stem_;
    OwnersByPath others_by_stem_;
    OwnersByPath shipped_by_folder_;
    OwnersByPath others_by_folder_;
    /// Shipped targets by include folder.
    OwnersByPath includers_;
    OwnersByPath libraries_by_manifest_;
    std::map<std::string, const InterfaceLibrary*, std::less<>> interfaces_;
    std::map<std::string, std::size_t> by_key_;
};

}  // namespace

void assign_headers(const Strings& headers, const Model& model, Units& units) {
    HeaderAssigner assigner(model, units);
    for (const std::string& path : headers) {
        assigner.assign(path);
    }
}

}  // namespace covscope::manifests::native
