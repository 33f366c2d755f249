#pragma once

#include <string>
#include <string_view>

#include <toml++/toml.h>

#include "covscope/base/error.hpp"

namespace covscope::io {

inline toml::table parse_toml(const std::string& path, std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw Error({path, static_cast<int>(error.source().begin.line)},
                    "not valid TOML: " + std::string(error.description()));
    }
}

inline int line_of(const toml::node& node) {
    return static_cast<int>(node.source().begin.line);
}

}  // namespace covscope::io
