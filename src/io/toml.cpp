#define TOML_IMPLEMENTATION
#include "io/toml.hpp"

#include "base/text.hpp"
#include "covscope/base/error.hpp"

namespace covscope::io {

toml::table parse_toml(const std::string& path, std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const bool too_deep = contains(error.description(), "TOML_MAX_NESTED_VALUES");
        throw Error({path, static_cast<int>(error.source().begin.line)},
                    too_deep ? "values nest deeper than the limit of 256"
                             : "not valid TOML: " + std::string(error.description()));
    }
}

}  // namespace covscope::io
