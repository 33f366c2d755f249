// Dart and Flutter: pub prescribes a package's layout. The folders `lib` and `bin` ship.
#include "base/lists.hpp"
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

/// A Flutter application's `linux` and `windows` folders are CMake projects. This adds their C and C++ files to the
/// package. It also removes their "no build folder" entries from `gaps`: only Flutter's own tool can configure these
/// projects, so the user should not be asked to run CMake.
void take_desktop_hosts(const Tree& tree, Component& package, std::vector<Gap>& gaps) {
    for (const char* host : {"linux", "windows"}) {
        const std::string folder = join_path(package.facts.folder, host);
        if (std::erase_if(gaps, [&](const Gap& gap) { return gap.where.path == folder + "/CMakeLists.txt"; }) == 0) {
            continue;
        }
        for (const std::string& path : tree.under(folder)) {
            if (sources::belongs_to(path, sources::Family::c)) {
                package.facts.candidates.push_back(
                    {.path = path, .condition = {"a desktop host's code, which Flutter's coverage does not list"}});
            }
        }
    }
}

}  // namespace

void read_pub(const Checkout& checkout, Discovery& discovery) {
    ByFolder<PackageWithFiles> packages;
    for_each_package_manifest(checkout, discovery, {"pubspec.yaml"},
                              [&](const std::string& path, const std::string& text) {
                                  packages.emplace(parent_of(path), PackageWithFiles{pub_package(path, text)});
                              });
    for (auto& [folder, package] : packages) {
        if (has(package.facts.packages, "flutter", &Dependency::name)) {
            take_desktop_hosts(checkout.tree, package, discovery.gaps);
        }
    }
    add_packages_by_layout(checkout.tree, sources::Family::dart, std::move(packages), dart_candidate, discovery);
}

}  // namespace covscope::manifests
