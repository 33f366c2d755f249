// Dart and Flutter: pub fixes a package's layout, in which `lib` and `bin` ship.
#include "base/paths.hpp"
#include "io/yaml.hpp"
#include "manifests/packages/package.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

Component pub_package(const std::string& path, const std::string& text) {
    const YAML::Node root = io::parse_yaml(path, text);
    if (!root.IsMap()) {
        throw Error({path, 1}, "not a pubspec: it has no keys", "give it a name, or delete it");
    }
    const auto text_of = [&](const char* key) {
        return root[key].IsDefined() && root[key].IsScalar() ? root[key].Scalar() : "";
    };
    Component package = package_at(BuildSystem::pub, path, parent_of(path), text_of("name"));
    package.facts.aliases = {package.name};
    package.facts.publishing = text_of("publish_to") == "none" ? Publishing::withheld : Publishing::unknown;
    for (const auto& [key, kind] :
         {std::pair{"dependencies", Dependency::Kind::namesake}, {"dev_dependencies", Dependency::Kind::development}}) {
        for (const auto& entry : root[key].IsDefined() && root[key].IsMap() ? root[key] : YAML::Node()) {
            package.facts.uses.push_back({entry.first.Scalar(), kind});
            package.facts.packages.push_back({entry.first.Scalar(), kind});
        }
    }
    return package;
}

Candidate dart_candidate(const Component& package, std::string_view file) {
    const std::string_view top = top_folder_of(file);
    if (top == "lib") {
        return {.listing = Listing::packed};
    }
    if (one_of(top, {"tool", "hook", "test_driver"})) {
        return {.claim = Claim{
                    Role::tool, Basis::convention, "a script for development, by pub's layout", {package.manifest}}};
    }
    return {.condition = {"outside lib, which is all that Dart's coverage lists"}};
}

}  // namespace

void read_pub(const Checkout& checkout, Discovery& discovery) {
    ByFolder<PackageWithFiles> packages;
    for_each_package_manifest(checkout, discovery, {"pubspec.yaml"},
                              [&](const std::string& path, const std::string& text) {
                                  packages.emplace(parent_of(path), PackageWithFiles{pub_package(path, text)});
                              });
    add_packages_by_layout(checkout.tree, sources::Family::dart, std::move(packages), dart_candidate, discovery);
}

}  // namespace covscope::manifests
