#pragma once

#include <map>
#include <string>
#include <vector>

#include "config/config.hpp"
#include "model/component.hpp"
#include "model/tree.hpp"

namespace covscope::shipping {

/// What the user says, which outweighs all other evidence.
struct Overrides {
    std::vector<config::Declaration> declarations;
    /// By key, the components that the artifacts of a release hold, each with the reason.
    std::map<std::string, std::string> in_artifacts;
};

/// Adds the declared components, and the claims on discovered ones.
/// Throws an Error of kind `usage` for a declaration that names nothing or matches no file.
void apply_overrides(const Overrides& overrides, const Tree& tree, Components& components);

}  // namespace covscope::shipping
