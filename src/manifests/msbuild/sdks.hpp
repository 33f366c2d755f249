#pragma once

#include <string_view>

#include "manifests/msbuild/files.hpp"

// The .NET SDKs need not be installed. In their place we use "stand-ins": short built-in project files with just the
// settings that affect a project's name, role and sources.
namespace covscope::manifests::msbuild {

enum class SdkKind {
    /// Builds a .NET assembly from the files in the project's folder.
    dotnet,
    /// Compiles nothing.
    codeless,
    /// The Arcade SDK, which adds the conventions of the .NET team's own repositories.
    arcade,
    unrecognised,
};

/// `name` is the SDK's name in lower case, without its version.
SdkKind kind_of_sdk(std::string_view name);

enum class StandIn { common_props, common_targets, dotnet_props, dotnet_targets, arcade_props, arcade_targets };

const ProjectFile& stand_in(StandIn which);

/// A made-up property that lists the project's SDKs in lower case, each between semicolons, so that the stand-ins can
/// test for an SDK.
constexpr std::string_view sdks_property = "_covscopesdks";

}  // namespace covscope::manifests::msbuild
