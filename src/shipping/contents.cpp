#include "shipping/contents.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include <fmt/core.h>

#include "artifacts/names.hpp"
#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::shipping {
namespace {

using artifacts::binary_key;

/// Normalises a package's name for comparison. Python and Cargo treat `-`, `_` and `.` in a name alike.
std::string package_key(std::string_view name) {
    return replace_all(replace_all(lower(name), "_", "-"), ".", "-");
}

/// The file's name and its parent folder's name, which stay the same when it is installed.
std::string installed_key(std::string_view path) {
    return fmt::format("{}/{}", file_name(parent_of(path)), file_name(path));
}

/// Like `installed_key`, for the class file that a JVM source is compiled to.
std::string compiled_key(std::string_view path) {
    return fmt::format("{}/{}.class", file_name(parent_of(path)), stem_of(path));
}

bool is_runtime_binary(std::string_view name) {
    static const auto patterns = split(
        "system.* microsoft.* mscor* netstandard.dll windowsbase.dll fsharp.core.dll *clr* *hostfxr* *hostpolicy* "
        "createdump* libsystem.* libmscor* api-ms-* ucrtbase* vcruntime* msvcp* msquic* libstdc++* libgcc* libc++*",
        " ");
    return std::ranges::any_of(patterns, [&](std::string_view pattern) { return name_matches(pattern, name, true); });
}

class Contents {
public:
    Contents(const Artifact& artifact, const Components& components) : artifact_(artifact) {
        for (const Component& component : components) {
            index(component);
        }
        for (const std::string& name : artifact.third_party) {
            foreign_.insert(binary_key(name));
        }
    }

    ArtifactContents sort(config::Declarations& declarations) {
        for (const std::string& name : artifact_.packages) {
            ship(by_package_, package_key(name));
        }
        for (const std::string& path : artifact_.sources) {
            // A header may be installed into a differently named folder, so try its file name alone. That match is too
            // weak to change a component's role, so look only among the components that already ship.
            if (!ship(by_source_, installed_key(path))) {
                ship(shipped_by_file_name_, std::string(file_name(path)));
            }
        }
        std::size_t third_party = 0;
        Strings unknown;
        for (const std::string& path : artifact_.binaries) {
            const std::string key = binary_key(path);
            // Try the whole file name first, so that the program `cart` is not taken for the library `libcart.a`.
            if (ship(by_binary_name_, lower(file_name(path))) || ship(by_binary_key_, key)) {
                continue;
            }
            if (foreign_.contains(key) || is_runtime_binary(file_name(path))) {
                ++third_party;
            } else {
                unknown.push_back(path);
            }
        }
        append(declarations, exempt_);
        return {artifact_.path, artifact_.format, artifact_.binaries.size(), shipped_.size(), third_party, unknown};
    }

private:
    using Lookup = std::unordered_multimap<std::string, const Component*>;

    void index(const Component& component) {
        for (const std::string& binary : component.binaries) {
            by_binary_name_.emplace(lower(binary), &component);
            by_binary_key_.emplace(binary_key(binary), &component);
        }
        if (component.system == BuildSystem::declared) {
            by_binary_key_.emplace(lower(component.name), &component);
        }
        by_package_.emplace(package_key(component.name), &component);
        for (auto [reference, last] = component.settings.equal_range("packagereference"); reference != last;
             ++reference) {
            foreign_.insert(lower(reference->second.value));
        }
        if (artifact_.sources.empty()) {
            return;
        }
        for (const std::string& source : component.sources) {
            by_source_.emplace(installed_key(source), &component);
            by_source_.emplace(compiled_key(source), &component);
            if (component.role == Role::shipped) {
                shipped_by_file_name_.emplace(file_name(source), &component);
            }
        }
    }

    /// Marks the components with this key as shipped, and returns whether there are any. If a shipped and an exempt
    /// component share the key, only the shipped one is taken.
    bool ship(const Lookup& lookup, const std::string& key) {
        const auto [first, last] = lookup.equal_range(key);
        const bool one_ships =
            std::any_of(first, last, [](const auto& entry) { return entry.second->role == Role::shipped; });
        for (auto entry = first; entry != last; ++entry) {
            const Component& component = *entry->second;
            if ((!one_ships || component.role == Role::shipped) && shipped_.insert(&component).second && !one_ships) {
                exempt_.push_back({.name = component.name,
                                   .manifest = component.manifest,
                                   .role = Role::shipped,
                                   .reason = "it is in " + artifact_.path});
            }
        }
        return first != last;
    }

    const Artifact& artifact_;
    Lookup by_binary_name_;
    Lookup by_binary_key_;
    Lookup by_package_;
    Lookup by_source_;
    Lookup shipped_by_file_name_;
    /// The lookup keys of the binaries that come from packages, according to the artifact or a manifest.
    std::set<std::string> foreign_;
    std::set<const Component*> shipped_;
    config::Declarations exempt_;
};

}  // namespace

ArtifactContents contents_of(const Artifact& artifact, const Components& components,
                             config::Declarations& declarations) {
    return Contents(artifact, components).sort(declarations);
}

}  // namespace covscope::shipping
