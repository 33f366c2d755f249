#include "io/json_input.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

namespace covscope::io {

JsonInput::JsonInput(std::string path, std::string_view text) : path_(std::move(path)), root_(parse_json(path_, text)) {
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
        line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
    }
}

int JsonInput::line_of(const Json::Value& value) const {
    return static_cast<int>(std::ranges::lower_bound(line_ends_, value.getOffsetStart()) - line_ends_.begin()) + 1;
}

Error JsonInput::error_at(const Json::Value& value, const std::string& message, std::string fix) const {
    return {{path_, line_of(value)}, message, std::move(fix)};
}

const Json::Value& JsonInput::array(const Json::Value& owner, std::string_view key) const {
    const Json::Value& value = member(owner, key);
    if (!value.isArray()) {
        throw error_at(owner, fmt::format("the value that starts here has no list \"{}\"", key));
    }
    return value;
}

std::string JsonInput::name(const Json::Value& owner, std::string_view key) const {
    std::string value = string_member(owner, key);
    if (value.empty()) {
        throw error_at(owner, fmt::format("the entry that starts here has no \"{}\"", key));
    }
    return value;
}

std::string scalar_text(const Json::Value& value) {
    return value.isArray() || value.isObject() ? "" : value.asString();
}

bool is_finite_number(const Json::Value& value) {
    return value.isNumeric() && std::isfinite(value.asDouble());
}

}  // namespace covscope::io
