#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace covscope::manifests::msbuild {

using VersionNumber = std::array<long long, 4>;

/// Up to four numbers. A leading `v` and a suffix such as `-preview` are ignored.
std::optional<VersionNumber> parse_version(std::string_view text);

/// The parts of a target framework's name, such as `net8.0-windows`.
struct Framework {
    /// `.NETCoreApp`, `.NETStandard` or `.NETFramework`.
    std::string identifier;
    VersionNumber version{};
    std::string platform;
};

/// Nothing for a framework outside the three families above, such as `uap10.0`.
std::optional<Framework> parse_framework(std::string_view moniker);

/// Whether a project for `target` can use a library for `candidate`.
bool is_compatible(const Framework& target, const Framework& candidate);

}  // namespace covscope::manifests::msbuild
