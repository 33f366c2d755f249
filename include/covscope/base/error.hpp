#pragma once

#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>

namespace covscope {

/// A place in a file. The line counts from 1, and is 0 for the file as a whole.
struct Location {
    std::string path;
    int line = 0;

    /// `path:line`, or the path alone.
    std::string text() const { return line > 0 ? path + ":" + std::to_string(line) : path; }
    bool operator==(const Location&) const = default;
    bool operator<(const Location& other) const { return std::tie(path, line) < std::tie(other.path, other.line); }
};

/// The only exception type for a problem that stops a command. It is reported as a finding, with exit code 2.
struct Error : std::runtime_error {
    enum class Kind { input, usage, base, output };

    /// An error of kind `input`: a file is damaged, unreadable or in an unknown format.
    Error(Location location, const std::string& message, std::string remedy = {})
        : std::runtime_error(message), where(std::move(location)), fix(std::move(remedy)) {}
    Error(Kind what_kind, const std::string& message, std::string remedy = {}, Location location = {})
        : std::runtime_error(message), kind(what_kind), where(std::move(location)), fix(std::move(remedy)) {}

    Kind kind = Kind::input;
    Location where;
    std::string fix;
};

}  // namespace covscope
