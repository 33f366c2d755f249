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
    /// The reason as a phrase that messages print after the words "it is", such as "built only for Windows".
    std::string reason;
    /// The platforms on which every build compiles the code.
    Platforms surely = 0;
    /// The platforms on which the default build may compile the code. On any other, it is never compiled.
    Platforms possibly = everywhere;
};

/// A branch of an `#if`, or a statement under `#[cfg]`.
struct ConditionalRegion {
    LineRange lines;
    /// The platforms on which the region is certain to be compiled.
    Platforms built_on = everywhere;
};

}  // namespace covscope
