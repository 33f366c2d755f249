#pragma once

#include <string>

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include "covscope/base/error.hpp"

namespace covscope::io {

inline YAML::Node parse_yaml(const std::string& path, const std::string& text) {
    try {
        return YAML::Load(text);
    } catch (const YAML::DeepRecursion& error) {
        throw Error({path, error.mark.line + 1},
                    "values nest deeper than the limit of " + std::to_string(error.depth()));
    } catch (const YAML::Exception& error) {
        throw Error({path, error.mark.line + 1}, "not valid YAML: " + error.msg);
    }
}

inline int line_of(const YAML::Node& node) {
    return node.Mark().line + 1;
}

}  // namespace covscope::io
