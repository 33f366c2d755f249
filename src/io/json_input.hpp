#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/error.hpp"
#include "io/documents.hpp"

namespace covscope::io {

/// A parsed JSON file whose required members are checked as they are read. Each check throws a located Error.
class JsonInput {
public:
    JsonInput(std::string path, std::string_view text);

    const std::string& path() const { return path_; }
    const Json::Value& root() const { return root_; }
    /// The line on which the value starts. It takes logarithmic time, so it can be called for every entry of a large
    /// file.
    int line_of(const Json::Value& value) const;
    Error error_at(const Json::Value& value, const std::string& message, std::string fix = {}) const;

    const Json::Value& array(const Json::Value& owner, std::string_view key) const;
    /// The member `key` of `owner`, which must be a non-empty string.
    std::string name(const Json::Value& owner, std::string_view key) const;

private:
    std::string path_;
    Json::Value root_;
    std::vector<std::ptrdiff_t> line_ends_;
};

/// A string, number or boolean as text, and "" for any other value.
std::string scalar_text(const Json::Value& value);
bool is_finite_number(const Json::Value& value);

}  // namespace covscope::io
