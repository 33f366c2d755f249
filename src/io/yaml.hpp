#pragma once

#include <string>

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include "covscope/base/error.hpp"

namespace covscope::io {

/// Parses every document in the file. A YAML file may hold several, with `---` between them.
inline std::vector<YAML::Node> parse_yaml_documents(const std::string& path, const std::string& text) {
    try {
        return YAML::LoadAll(text);
    } catch (const YAML::DeepRecursion& error) {
        throw Error({path, error.mark.line + 1},
                    "values nest deeper than the limit of " + std::to_string(error.depth()));
    } catch (const YAML::Exception& error) {
        throw Error({path, error.mark.line + 1}, "not valid YAML: " + error.msg);
    }
}

inline YAML::Node parse_yaml(const std::string& path, const std::string& text) {
    const std::vector<YAML::Node> documents = parse_yaml_documents(path, text);
    return documents.empty() ? YAML::Node() : documents.front();
}

inline int line_of(const YAML::Node& node) {
    return node.Mark().line + 1;
}

}  // namespace covscope::io
