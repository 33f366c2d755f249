#pragma once

#include <string_view>

#include "manifests/msbuild/files.hpp"

// The SDKs need not be installed, so short stand-ins supply what they add to names, roles and sources.
namespace covscope::manifests::msbuild {

enum class SdkKind {
    /// Builds a .NET assembly from the files in the project's folder.
    dotnet,
    /// Compiles nothing.
    codeless,
    /// Brings the conventions of the .NET team's repositories.
    arcade,
    unrecognised,
};

/// By a name without its version, in lower case.
SdkKind kind_of_sdk(std::string_view name);

enum class StandIn { common_props, common_targets, dotnet_props, dotnet_targets, arcade_props, arcade_targets };

const ProjectFile& stand_in(StandIn which);

/// The lower-case names of the project's SDKs, each between semicolons. Only the stand-ins read it.
constexpr std::string_view sdks_property = "_covscopesdks";

}  // namespace covscope::manifests::msbuild
