#pragma once

#include <string_view>

namespace covscope {

enum class BuildSystem {
    msbuild,
    cmake,
    meson,
    compile_commands,
    bazel,
    cargo,
    npm,
    nx,
    maven,
    gradle,
    go,
    python,
    bundler,
    composer,
    pub,
    swiftpm,
    declared
};

/// `vendored` and `generated` apply only to files, not components. Such code ships, but need not be tested.
enum class Role { shipped, test, benchmark, sample, tool, shadow, none, vendored, generated };

/// How a component's or file's `Role` was decided, from the weakest evidence to the strongest. `none` means no
/// evidence, so the code counts as shipped.
enum class Basis { none, guess, convention, manifest, configured };

std::string_view name_of(BuildSystem system);
std::string_view name_of(Role role);
std::string_view name_of(Basis basis);

}  // namespace covscope
