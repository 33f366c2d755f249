#pragma once

#include <optional>
#include <string>

#include <json/value.h>

#include "manifests/cmake/types.hpp"

// CMake's File API: the JSON files that it writes when a build folder holds a query.
namespace covscope::manifests::cmake {

/// The code model of the newest reply in the build folder. Throws Error for a damaged reply.
std::optional<Json::Value> find_code_model(const std::string& folder);
ConfiguredPaths paths_in(const Json::Value& code_model);
Model read_code_model(const Json::Value& code_model, const BuildFolder& build);

}  // namespace covscope::manifests::cmake
