#pragma once

#include <map>
#include <memory>
#include <string>

#include "manifests/packages/npm_manifest.hpp"
#include "manifests/packages/tsconfig.hpp"

namespace covscope::manifests {

/// Works out the names by which packages import their own files and each other's, as TypeScript and Node do.
class NpmImports {
public:
    /// The manifests must outlive this, and must already have their files.
    NpmImports(const Tree& tree, const ByFolder<NpmManifest>& manifests);

    /// Adds what the package's tsconfig files say to the manifest. Throws Error if its main tsconfig cannot be parsed.
    void complete(NpmManifest& manifest);
    /// The import maps for a source of a manifest that `complete` has processed.
    std::shared_ptr<const ImportMaps> maps_for(const NpmManifest& manifest, const std::string& path);

private:
    Strings paths_in_package(std::string_view name) const;
    std::shared_ptr<const ImportMaps> maps_with(const NpmManifest& manifest, const TsProject* project);

    std::map<std::string, const NpmManifest*, std::less<>> by_name_;
    TsProjects projects_;
    std::map<std::pair<const NpmManifest*, const TsProject*>, std::shared_ptr<const ImportMaps>> maps_;
};

}  // namespace covscope::manifests
