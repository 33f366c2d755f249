#pragma once

#include <functional>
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

// These note which of the components found so far are published.
void read_dockerfiles(const Checkout& checkout, Discovery& discovery);
void read_goreleaser(const Checkout& checkout, Discovery& discovery);

/// Calls `read` on each tracked file whose name `is_manifest` accepts.
/// One that it cannot read goes to `Discovery::broken`.
void for_each_manifest(const Tree& tree, Discovery& discovery,
                       const std::function<bool(std::string_view name)>& is_manifest,
                       const std::function<void(const std::string& path)>& read);

}  // namespace covscope::manifests
