#pragma once

#include <string>
#include <string_view>

// toml++ has TOML 1.1, which Cargo accepts, only among its unreleased features.
#define TOML_ENABLE_UNRELEASED_FEATURES 1
#define TOML_HEADER_ONLY 0
#include <toml++/toml.h>

namespace covscope::io {

/// Throws an Error with `path` and the line.
toml::table parse_toml(const std::string& path, std::string_view text);

inline int line_of(const toml::node& node) {
    return static_cast<int>(node.source().begin.line);
}

}  // namespace covscope::io
