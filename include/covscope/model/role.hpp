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

/// The last two are for files only: such code ships, but is not ours to test.
enum class Role { shipped, test, benchmark, sample, tool, shadow, none, vendored, generated };

/// What a role rests on, from the weakest to the strongest. With `none`, nothing speaks of it, and so it ships.
enum class Basis { none, guess, convention, manifest, configured };

std::string_view name_of(BuildSystem system);
std::string_view name_of(Role role);
std::string_view name_of(Basis basis);

}  // namespace covscope
