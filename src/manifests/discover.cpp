#include "manifests/discover.hpp"

#include <array>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

constexpr std::array manifest_readers{read_msbuild, read_cmake, read_cargo,  read_npm,         read_maven,
                                      read_gradle,  read_go,    read_python, read_dockerfiles, read_goreleaser};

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
        } catch (const Error& error) {
            if (error.kind == Error::Kind::base) {
                throw;
            }
            discovery.broken.emplace(path, error);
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
