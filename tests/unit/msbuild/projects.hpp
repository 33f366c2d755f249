#pragma once

#include <map>
#include <string>

#include "manifests/discover.hpp"

// Small MSBuild repositories in memory.
namespace covscope::testing::dotnet {

using Texts = std::map<std::string, std::string>;

/// An SDK project for net8.0 whose body starts on line 2.
std::string sdk_project(const std::string& body = "", const std::string& sdk = "Microsoft.NET.Sdk");
/// An import or an old-style project whose body starts on line 2.
std::string plain_project(const std::string& body);
std::string properties(const std::string& body);
std::string items(const std::string& body);

Discovery discover_in(const Texts& files);
/// The component of that manifest. Throws if there is none.
Component component_of(const std::string& manifest, const Texts& files);

}  // namespace covscope::testing::dotnet
