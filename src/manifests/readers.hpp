#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "manifests/discover.hpp"

// One reader per build system. Each appends what it finds.
namespace covscope::manifests {

void read_msbuild(const Checkout& checkout, Discovery& discovery);
void read_cmake(const Checkout& checkout, Discovery& discovery);
void read_cargo(const Checkout& checkout, Discovery& discovery);
void read_npm(const Checkout& checkout, Discovery& discovery);
void read_maven(const Checkout& checkout, Discovery& discovery);
void read_gradle(const Checkout& checkout, Discovery& discovery);
void read_go(const Checkout& checkout, Discovery& discovery);
void read_python(const Checkout& checkout, Discovery& discovery);
void read_bundler(const Checkout& checkout, Discovery& discovery);
void read_composer(const Checkout& checkout, Discovery& discovery);
void read_pub(const Checkout& checkout, Discovery& discovery);
void read_swiftpm(const Checkout& checkout, Discovery& discovery);

// A repository often uses one of the next four build systems beside another build of the same code, so their readers
// take only the files that no earlier reader has taken.
void read_nx(const Checkout& checkout, Discovery& discovery);
void read_meson(const Checkout& checkout, Discovery& discovery);
void read_bazel(const Checkout& checkout, Discovery& discovery);
void read_compilation_databases(const Checkout& checkout, Discovery& discovery);

/// Records which files a web framework, such as Next.js, serves as routes. Looks only at the packages found so far.
void read_routes(const Checkout& checkout, Discovery& discovery);

// The next two functions record which of the components found so far are published.
void read_dockerfiles(const Checkout& checkout, Discovery& discovery);
void read_goreleaser(const Checkout& checkout, Discovery& discovery);

/// Calls `read` on each build folder. If `read` throws an Error, the error's path is made relative to the checkout, and
/// the error is passed to `checkout.on_error`.
void for_each_build_folder(const Checkout& checkout, const std::function<void(const std::string& folder)>& read);

/// Resolves the dependencies between components. Each entry of `uses` starts as a name from a manifest. This looks the
/// name up in the other components' `aliases`, and replaces it with the matching component's key. An entry with no
/// match is dropped.
void resolve_uses(Components& components);

/// The nx.json of the workspace that holds the file.
std::optional<std::string> nx_settings_above(const Tree& tree, std::string_view path);
/// Adds the edges of Nx's project graph to the components' `uses`. Call this after `resolve_uses`.
void link_nx_projects(const Checkout& checkout, Discovery& discovery);

/// The files that already belong to a component in `discovery`. These are each component's sources and candidates,
/// except `omitted` candidates.
std::set<std::string, std::less<>> files_taken(const Discovery& discovery);

/// Calls `read` on the file if git tracks it. If `read` throws, the file and its error go into `Discovery::broken`.
void read_manifest(const Tree& tree, Discovery& discovery, const std::string& path,
                   const std::function<void(const std::string& path)>& read);

/// `read_manifest` for each file whose name `is_manifest` accepts.
void for_each_manifest(const Tree& tree, Discovery& discovery,
                       const std::function<bool(std::string_view name)>& is_manifest,
                       const std::function<void(const std::string& path)>& read);

}  // namespace covscope::manifests
