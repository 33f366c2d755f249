#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <json/value.h>

#include "covscope/model/result.hpp"

// What the JSON, SARIF and GitLab writers share.
namespace covscope::writers {

Json::Value json_string(std::string_view text);
Json::Value json_number(std::size_t number);
Json::Value counts_json(const Counts& counts);
/// Serialises the value as indented, ASCII-only JSON that is safe in a terminal and a CI log. The text parses back to
/// the same value.
std::string printed_json(const Json::Value& value);

}  // namespace covscope::writers
