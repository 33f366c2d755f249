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

    /// From 0, for a file that is always compiled, to 4, for one that is never part of the product.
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
    bool has_tests = false;
};

/// Adds a target's root file and all that it reaches through `mod` and `include!`. A file that is reached in several
/// ways keeps the use with the lowest rank.
void follow_rust_modules(const Tree& tree, const std::string& root, const RustUse& use, RustModules& modules);

}  // namespace covscope::manifests
