#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "covscope/model/role.hpp"
#include "model/condition.hpp"
#include "model/tree.hpp"

namespace covscope::manifests {

/// The condition under which a Rust file is compiled. If the condition has no reason, the file is always compiled.
struct RustUse {
    Condition condition{.surely = everywhere};
    /// The file's role, such as `test`, if no build of the product includes it.
    std::optional<Role> only_as;

    /// How unlikely the file is to be in the product: from 0, if it is always compiled, to 4, if it is never part of
    /// the product.
    int rank() const {
        return only_as ? 4
                       : (condition.reason.empty()               ? 0
                          : (condition.surely & on_linux) != 0   ? 1
                          : (condition.possibly & on_linux) != 0 ? 2
                                                                 : 3);
    }
};

/// The files that a package's targets compile.
struct RustModules {
    std::map<std::string, RustUse, std::less<>> files;
    /// A macro declares modules, so other files may be compiled too.
    bool has_hidden_modules = false;
};

/// Adds a target's root file, and every file that it reaches through `mod` and `include!`. If a file is reached in
/// several ways, the `RustUse` with the lowest rank is kept.
void follow_rust_modules(const Tree& tree, const std::string& root, const RustUse& use, RustModules& modules);

/// Whether one of the files defines a test.
bool has_rust_tests(const Tree& tree, const RustModules& modules);

}  // namespace covscope::manifests
