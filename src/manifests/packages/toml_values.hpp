#pragma once

#include <string>

#include "base/text.hpp"
#include "io/toml.hpp"

namespace covscope::manifests {

using TomlView = toml::node_view<const toml::node>;

/// The value if it is a string, otherwise "".
inline std::string toml_text(TomlView value) {
    return value.value_or(std::string());
}

/// The value as an array. Empty if it is not an array.
inline const toml::array& toml_items(TomlView value) {
    static const toml::array none;
    return value.is_array() ? *value.as_array() : none;
}

/// The value as a table. Empty if it is not a table.
inline const toml::table& toml_entries(TomlView value) {
    static const toml::table none;
    return value.is_table() ? *value.as_table() : none;
}

/// A string, or the strings in an array.
inline Strings toml_texts(TomlView value) {
    Strings texts = value.is_string() ? Strings{toml_text(value)} : Strings{};
    for (const toml::node& item : toml_items(value)) {
        if (item.is_string()) {
            texts.push_back(toml_text(TomlView(item)));
        }
    }
    return texts;
}

}  // namespace covscope::manifests
