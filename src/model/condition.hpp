#pragma once

#include <string>

#include "covscope/model/change.hpp"

namespace covscope {

/// A set of operating systems.
using Platforms = unsigned;

inline constexpr Platforms on_linux = 1;
inline constexpr Platforms on_windows = 2;
inline constexpr Platforms on_macos = 4;
inline constexpr Platforms everywhere = on_linux | on_windows | on_macos;

/// Why only some platforms or configurations build a piece of code.
struct Condition {
    /// Reads on after "it is".
    std::string reason;
    /// Where every build holds it.
    Platforms surely = 0;
    /// Where the usual build may hold it. On other platforms it is built elsewhere.
    Platforms possibly = everywhere;
};

/// A branch of an `#if`, or a statement under `#[cfg]`.
struct ConditionalRegion {
    LineRange lines;
    /// Where it is sure to be compiled.
    Platforms built_on = everywhere;
};

}  // namespace covscope
