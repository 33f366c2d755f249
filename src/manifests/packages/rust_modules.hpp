#pragma once

#include <functional>
#include <map>
#include <string>

#include "model/tree.hpp"

namespace covscope::manifests {

/// When a Rust file is compiled.
struct RustUse {
    /// From the most that ships to the least.
    enum class Kind { always, sometimes, elsewhere, never_shipped };

    Kind kind = Kind::always;
    /// Reads on after "it is".
    std::string reason;
};

/// The files that a package's targets compile.
struct RustModules {
    std::map<std::string, RustUse, std::less<>> files;
    /// A macro declares modules, so other files may be compiled too.
    bool has_hidden_modules = false;
    bool has_tests = false;
};

/// Adds a target's root file and all that it reaches through `mod` and `include!`.
/// A file that is reached in several ways keeps the use that ships most.
void follow_rust_modules(const Tree& tree, const std::string& root, const RustUse& use, RustModules& modules);

}  // namespace covscope::manifests
